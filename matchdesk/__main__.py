from matchdesk.cli.main import main

main()
