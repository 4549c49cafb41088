"""What it takes to run the application as a program: a key, a port, an address, logs and uvicorn."""
