title: Lightning Bolt on a 2/3 Tarmogoyf
question: Graveyards hold a land and a sorcery, so Tarmogoyf is 2/3. Does Lightning Bolt kill it?
answer: >-
  No. The Bolt goes to the graveyard as the last step of resolving, before lethal damage is checked. By then
  Tarmogoyf is a 3/4 with 3 damage.
rules: ["704.3", "608.2n", "704.4"]
request:
  state:
    players:
      - id: alice
        hand: [Lightning Bolt]
        battlefield: [Mountain]
      - id: bob
        battlefield: [Tarmogoyf]
        graveyard: [Forest, Divination]
  actions:
    - { type: cast, card: Lightning Bolt, targets: [Tarmogoyf] }
expect:
  permanents:
    Tarmogoyf: { power: 3, toughness: 4, damage: 3 }
