# Sourced by the other scripts. Sets $root and $uv, fetching uv into .tools/ if it is missing.
root=$(cd "$(dirname "$0")/.." && pwd)

find_uv() {
  for uv in "$(command -v uv || true)" "$root/.tools/bin/uv" "$root/.tools/Scripts/uv.exe"; do
    [ -n "$uv" ] && [ -x "$uv" ] && return 0
  done
  return 1
}

find_python() {
  for python in python3 python python3.14 python3.13 python3.12 python3.11; do
    "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && return 0
  done
  return 1
}

if ! find_uv; then
  find_python || { echo "Pyramid Solitaire needs Python 3.11 or later on the PATH." >&2; exit 1; }
  pinned=$(grep -o 'uv==[0-9.]*' "$root/pyproject.toml")
  echo "Fetching uv into .tools/ (once)..." >&2
  if "$python" -m venv "$root/.tools" >/dev/null 2>&1; then
    for inner in "$root/.tools/bin/python" "$root/.tools/Scripts/python.exe"; do
      if [ -x "$inner" ]; then "$inner" -m pip install --quiet "$pinned" || true; fi
    done
  else
    # Debian's Python may come with pip but without venv.
    rm -rf "$root/.tools"
    "$python" -m pip install --quiet --target "$root/.tools" "$pinned" || true
  fi
  find_uv || {
    echo "Could not fetch uv. Install it, or Python's venv module (python3-venv), and retry." >&2
    exit 1
  }
fi
