"""The `pyramid-solitaire` command. Each subcommand imports what it needs only when it runs."""
