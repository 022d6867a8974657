"""What all routes share: the process's services, reading a request, and answering it."""
