"""The store on Redis, which any number of processes can share."""
