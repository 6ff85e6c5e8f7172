from dicebowl.cli import main

if __name__ == "__main__":
    main()
