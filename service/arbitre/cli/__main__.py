from arbitre.cli import main

main(prog_name="arbitre")
