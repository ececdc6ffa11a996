title: The lord dies, and the damage is still there
question: >-
  Bob's two Lords of Atlantis make each other 3/3. Pyroclasm deals 2 to each, and then Alice shocks one. Does the
  other survive?
answer: >-
  No. Damage stays until the turn ends. When the first Lord dies, the second is a 2/2 with 2 damage, and dies too.
rules: ["120.6", "611.3a", "704.5g"]
request:
  state:
    players:
      - id: alice
        hand: [Pyroclasm, Shock]
        battlefield: [3 Mountain]
      - id: bob
        battlefield: [2 Lord of Atlantis]
  actions:
    - { type: cast, card: Pyroclasm }
    - { type: resolve }
    - { type: cast, card: Shock, targets: [Lord of Atlantis] }
expect:
  players:
    bob: { battlefield: [], graveyard: [2 Lord of Atlantis] }
