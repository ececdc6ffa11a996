title: Rancor when its target dies in response
question: Bob kills the creature that Alice is casting Rancor on. Does Rancor return to her hand?
answer: No. It goes to the graveyard from the stack, and its ability triggers only from the battlefield.
rules: ["608.3b"]
request:
  state:
    players:
      - id: alice
        hand: [Rancor]
        battlefield: [Forest, Grizzly Bears]
      - id: bob
        hand: [Shock]
        battlefield: [Mountain]
  actions:
    - { type: cast, card: Rancor, targets: [Grizzly Bears] }
    - { type: cast, card: Shock, targets: [Grizzly Bears] }
expect:
  players:
    alice: { hand: 0, graveyard: [Grizzly Bears, Rancor] }
