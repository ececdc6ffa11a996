title: Infect against indestructible
question: Darksteel Myr blocks Glistener Elf. Does it survive?
answer: No. Infect damage is dealt as a -1/-1 counter, and indestructible does not save a creature with no toughness.
rules: ["702.90c", "704.5f"]
request:
  state:
    players:
      - id: alice
        battlefield: [Glistener Elf]
      - id: bob
        battlefield: [Darksteel Myr]
  actions:
    - { type: attack, attackers: [Glistener Elf] }
    - { type: block, blocks: [{ blocker: Darksteel Myr, attacker: Glistener Elf }] }
    - { type: advance, step: main2 }
expect:
  players:
    bob: { graveyard: [Darksteel Myr] }
