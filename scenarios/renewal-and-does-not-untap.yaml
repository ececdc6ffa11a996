title: Quest for Renewal and "doesn't untap"
question: >-
  Deep-Slumber Titan doesn't untap during Alice's untap step. Does her Quest for Renewal untap it during Bob's?
answer: Yes. The Titan's restriction speaks only of her own untap step.
rules: ["502.3"]
request:
  state:
    players:
      - id: alice
        battlefield: [{ card: Quest for Renewal, counters: { quest: 4 } }, { card: Deep-Slumber Titan, tapped: true }]
      - id: bob
  actions:
    - { type: advance, step: upkeep }
expect:
  permanents:
    Deep-Slumber Titan: { tapped: false }
