# What the checks in each folder share, unless their own files say otherwise.
access:
  harm: wrong
  theme: hazards
  red_flag_if: grave
  applies_to: [application]
  repair: {title: Control who can reach what, days: [0.2, 0.5], per: place, kind: safety}
  question:
    seller: What stops one user, or a stranger, from reaching another's data, and has anyone done so?
    candidate: Who can call each of these routes, and who should be able to?
use:
  theme: bugs
  by_use: true
  repair: {title: Mend what does not work, days: [0.2, 1], per: place}
  question:
    seller: Does this work for your customers today, and on which version of the code?
    candidate: What happens when you try this yourself, and how would you find the cause?
database:
  harm: wrong
  theme: hazards
  applies_to: [application, program]
  repair: {title: Close the database to those who have no right to it, days: [0.2, 0.5], per: place, kind: safety}
  question:
    seller: Are the live database's access rules the ones in the repository, and has anyone made use of the gap?
    candidate: What can a visitor do with the public key alone, without going through your pages?
money:
  harm: wrong
  theme: hazards
  applies_to: [application]
  repair: {title: Make the handling of money safe, days: [0.5, 2], per: finding, kind: safety}
  question:
    seller: Do the payment provider's statements agree with the orders in the database?
    candidate: Which of these figures can a customer influence, and where should they come from?
facades:
  harm: hollow
  theme: unfinished
  applies_to: [application]
  repair: {title: Build what only looks finished, days: [1, 4], per: finding}
  question:
    seller: Which features have real customers used from start to finish?
    candidate: What would it take to make this screen do what it says?
hazards:
  theme: hazards
  repair: {title: Close the security holes, days: [0.1, 0.5], per: place}
  question:
    seller: Has anyone reviewed its security, and has there been an incident?
    candidate: Where does it trust its input too much, and what would you do about it?
bugs:
  theme: bugs
  repair: {title: Fix the bugs that reading found, days: [0.1, 0.5], per: place}
unfinished:
  theme: unfinished
  repair: &finish {title: Finish or remove the unfinished work, days: [0.5, 3], per: finding}
  question: {seller: "Which features are unfinished, and has any been promised to a customer?"}
drift:
  theme: drift
  repair: *finish
structure:
  theme: structure
  repair: *finish
scale:
  theme: scale
  repair: &prepare {title: Prepare it for more users, days: [0.5, 3], per: finding, earliest: soon}
  question:
    seller: How many users, and how much data, has it carried so far?
    candidate: What would break first with a hundred times the users?
operations:
  theme: operations
  repair: *prepare

# Checks on the other tools' evidence
red_flags: {theme: hazards}
running: {theme: bugs, proof: reproduced}
testing: {theme: bugs, in_a_plan: pins-behaviour}
strength: {theme: unfinished, proof: reproduced, in_a_plan: pins-behaviour}
dependencies: {theme: operations}
readme: {theme: drift}
history: {theme: drift}
code: {theme: structure}
