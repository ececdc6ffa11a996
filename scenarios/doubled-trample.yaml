title: Trample with a damage doubler
question: >-
  With Furnace of Rath out, a 6/6 trampler is blocked by a 2/2. Can Alice assign 1 to the blocker, since it will be
  doubled?
answer: >-
  No. Lethal damage is assigned before any doubling, so the blocker must get 2. At most 4 go to Bob, and are doubled
  to 8.
rules: ["702.19b", "120.4b"]
request:
  state:
    players:
      - id: alice
        battlefield: [Colossal Dreadmaw, Furnace of Rath]
      - id: bob
        battlefield: [Grizzly Bears]
  actions:
    - { type: attack, attackers: [Colossal Dreadmaw] }
    - { type: block, blocks: [{ blocker: Grizzly Bears, attacker: Colossal Dreadmaw }] }
    - { type: advance, step: main2 }
  choices: [{ Grizzly Bears: 2, bob: 4 }]
expect:
  players:
    bob: { life: 12, graveyard: [Grizzly Bears] }
  permanents:
    Colossal Dreadmaw: { damage: 4 }
