title: Killing a creature in response to its ability
question: Bob kills Prodigal Pyromancer in response to its ability. Is the damage still dealt?
answer: Yes. An ability on the stack is independent of its source.
rules: ["113.7a"]
request:
  state:
    players:
      - id: alice
        battlefield: [Prodigal Pyromancer]
      - id: bob
        hand: [Shock]
        battlefield: [Mountain]
  actions:
    - { type: activate, source: Prodigal Pyromancer, targets: [bob] }
    - { type: cast, card: Shock, targets: [Prodigal Pyromancer] }
expect:
  players:
    bob: { life: 19 }
    alice: { graveyard: [Prodigal Pyromancer] }
