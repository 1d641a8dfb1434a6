from gitclaims.cli.main import main

main(prog_name="gitclaims")
