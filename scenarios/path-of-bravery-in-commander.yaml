title: Starting life total in Commander
question: Alice is at 35 life in a Commander game. Does Path of Bravery give her creatures +1/+1?
answer: No. Her starting life total is 40.
rules: ["903.7", "103.4c"]
request:
  state:
    format: commander
    players:
      - id: alice
        life: 35
        battlefield: [Path of Bravery, Grizzly Bears]
      - id: bob
  options: { explain: true }
expect:
  permanents:
    Grizzly Bears: { power: 2, toughness: 2 }
