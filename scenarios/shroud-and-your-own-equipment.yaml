title: Equipping a creature that wears Lightning Greaves
question: Alice's creature wears Lightning Greaves. Can she equip Bonesplitter to it?
answer: No. Equip targets, and shroud stops her own abilities too. She must move the Greaves first.
rules: ["702.18a", "702.6a"]
request:
  state:
    players:
      - id: alice
        battlefield:
          - Plains
          - Grizzly Bears
          - { card: Lightning Greaves, attachedTo: Grizzly Bears }
          - Bonesplitter
          - Hill Giant
      - id: bob
  actions:
    - { type: activate, source: Bonesplitter, targets: [Grizzly Bears] }
expect:
  refused: { code: illegal_action, rule: 702.18a }
