title: First strike against deathtouch
question: Typhoid Rats blocks Youthful Knight, which has first strike. Does deathtouch kill the Knight?
answer: No. The Rats die in the first combat damage step, and never deal damage.
rules: ["702.7b", "510.4"]
request:
  state:
    players:
      - id: alice
        battlefield: [Youthful Knight]
      - id: bob
        battlefield: [Typhoid Rats]
  actions:
    - { type: attack, attackers: [Youthful Knight] }
    - { type: block, blocks: [{ blocker: Typhoid Rats, attacker: Youthful Knight }] }
    - { type: advance, step: main2 }
expect:
  players:
    bob: { graveyard: [Typhoid Rats] }
  permanents:
    Youthful Knight: { damage: 0 }
