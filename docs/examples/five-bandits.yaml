rules: {game: l5r4}
combatants:
  - name: Akira
    kind: pc
    sheet:
      traits: {stamina: 3, willpower: 3, reflexes: 3, awareness: 2,
               agility: 4, intelligence: 2, strength: 3, perception: 2}
      void: 3
      insight_rank: 2
      skills: {kenjutsu: 4}
      weapons: [katana]
      armor: light
  - name: Mariko
    kind: pc
    gauges: {wounds: 10}
    sheet:
      traits: {stamina: 3, willpower: 3, reflexes: 4, awareness: 3,
               agility: 3, intelligence: 2, strength: 3, perception: 3}
      void: 2
      insight_rank: 2
      skills: {kyujutsu: 4}
      weapons: [yumi]
      armor: light
  - name: Bandit
    count: 5
    sheet:
      traits: {stamina: 2, willpower: 2, reflexes: 2, awareness: 2,
               agility: 2, intelligence: 2, strength: 2, perception: 2}
      void: 0
      skills: {spears: 2}
      weapons: [yari]
