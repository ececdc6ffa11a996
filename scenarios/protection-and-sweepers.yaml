title: Protection from black and Toxic Deluge
question: Does protection from black save White Knight from Toxic Deluge? Does hexproof save Gladecover Scout?
answer: >-
  No to both. Protection stops damage, attaching, blocking and targeting, and hexproof only targeting. Toxic Deluge
  does none of those.
rules: ["702.16b", "702.16e", "702.11b"]
request:
  state:
    players:
      - id: alice
        hand: [Toxic Deluge]
        battlefield: [3 Swamp]
      - id: bob
        battlefield: [White Knight, Gladecover Scout]
  actions:
    - { type: cast, card: Toxic Deluge, x: 2 }
expect:
  players:
    alice: { life: 18 }
    bob: { graveyard: [White Knight, Gladecover Scout] }
