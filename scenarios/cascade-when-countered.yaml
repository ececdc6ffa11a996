title: Countering a spell with cascade
question: Bob counters Bloodbraid Elf. Does Alice still cascade?
answer: Yes. Cascade triggers when the Elf is cast, and resolves whether or not the Elf does.
rules: ["113.7a", "702.85a"]
request:
  state:
    players:
      - id: alice
        hand: [Bloodbraid Elf]
        battlefield: [2 Mountain, 2 Forest]
        library: [Forest, Hill Giant, Grizzly Bears, Island]
      - id: bob
        hand: [Counterspell]
        battlefield: [2 Island]
  actions:
    - { type: cast, card: Bloodbraid Elf }
    - { type: cast, card: Counterspell, targets: [Bloodbraid Elf] }
  choices: [true]
  options: { seed: 1 }
expect:
  players:
    alice: { graveyard: [Bloodbraid Elf], battlefield: [2 Mountain, 2 Forest, Grizzly Bears], library: 3 }
