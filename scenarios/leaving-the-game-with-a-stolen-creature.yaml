title: A player leaves with a stolen creature
question: >-
  In a game of three, Bob has Carol's Serra Angel under Control Magic when he loses. What happens to the Angel?
answer: Carol gets it back. Everything that Bob owns leaves the game with him, Control Magic too.
rules: ["800.4a"]
request:
  state:
    format: commander
    players:
      - id: alice
        hand: [Shock]
        battlefield: [Mountain]
      - id: bob
        life: 2
        battlefield: [{ card: Control Magic, attachedTo: Serra Angel }]
      - id: carol
        battlefield: [Serra Angel]
  actions:
    - { type: cast, card: Shock, targets: [bob] }
expect:
  players:
    bob: { lost: true }
  permanents:
    Serra Angel: { controller: carol }
