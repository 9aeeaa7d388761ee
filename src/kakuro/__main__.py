from kakuro.cli import main

main()
