if __name__ == "__main__":
    # Each worker for the odds runs this file again, and needs none of the server.
    from ionwake_server.cli import main

    main(prog_name="ionwake")
