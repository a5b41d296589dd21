from spider_race.cli import main

main()
