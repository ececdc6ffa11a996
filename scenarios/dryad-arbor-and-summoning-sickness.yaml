title: Tapping Dryad Arbor on its first turn
question: Alice has just played Dryad Arbor. Can she tap it for mana?
answer: No. It is a creature as well as a land, so it has summoning sickness.
rules: ["302.6"]
request:
  state:
    players:
      - id: alice
        hand: [Dryad Arbor]
      - id: bob
  actions:
    - { type: playLand, card: Dryad Arbor }
    - { type: activate, source: Dryad Arbor }
expect:
  refused: { code: illegal_action, rule: "302.6" }
