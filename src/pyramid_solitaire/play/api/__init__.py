"""The app as a host and the page know it: calls, their requests, answers and refusals."""
