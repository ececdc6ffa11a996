title: Mana Reflection and Wild Growth
question: Alice has Mana Reflection and taps a Forest enchanted with Wild Growth. How much mana does she get?
answer: Three. The Forest's own mana is doubled. The extra mana comes from Wild Growth, which was not tapped.
rules: ["106.12b", "605.1b"]
request:
  state:
    players:
      - id: alice
        battlefield: [Mana Reflection, Forest, { card: Wild Growth, attachedTo: Forest }]
      - id: bob
  actions:
    - { type: activate, source: Forest }
expect:
  players:
    alice: { mana: "{G}{G}{G}" }
