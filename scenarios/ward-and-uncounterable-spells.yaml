title: Ward and a spell that can't be countered
question: Alice targets a creature that has ward {2} with Abrupt Decay, and has no mana left. What happens?
answer: The creature is destroyed. Ward tries to counter the spell, and it can't be countered.
rules: ["101.2", "702.21a"]
request:
  state:
    players:
      - id: alice
        hand: [Abrupt Decay]
        battlefield: [Swamp, Forest]
      - id: bob
        battlefield: [Tomakul Honor Guard]
  actions:
    - { type: cast, card: Abrupt Decay, targets: [Tomakul Honor Guard] }
expect:
  players:
    bob: { graveyard: [Tomakul Honor Guard] }
