title: A tap ability on the turn the creature arrives
question: Alice has just cast Prodigal Pyromancer. Can she tap it to deal damage this turn?
answer: >-
  No. A creature's ability with the tap symbol in its cost needs the creature to have been under her control
  since her most recent turn began.
rules: ["302.6"]
request:
  state:
    players:
      - id: alice
        hand: [Prodigal Pyromancer]
        battlefield: [3 Mountain]
      - id: bob
  actions:
    - { type: cast, card: Prodigal Pyromancer }
    - { type: resolve }
    - { type: activate, source: Prodigal Pyromancer, targets: [bob] }
expect:
  refused: { code: illegal_action, rule: "302.6" }
