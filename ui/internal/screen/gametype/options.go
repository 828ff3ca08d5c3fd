package gametype

import (
	"altair/data"
	"altair/data/fixed"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

// allOptions are in the order of the Terms tab.
var allOptions = []option{
	{
		"Time limit", "How long the match may last.", alwaysApplies,
		listStepper(func(t *data.MatchRules) *fixed.Ticks { return &t.TimeLimit }, fixed.Ticks.String, multiplesOf(fixed.Minute, 1, 2, 3, 5, 8, 10, 15, 20, 30)...),
	},
	{
		"Score limit", "The first side to reach it wins.", isMatchMode,
		listStepper(func(t *data.MatchRules) *int32 { return &t.ScoreLimit }, formatZeroAsNone(words.WithCommas[int32]), 0, 1, 3, 5, 10, 15, 20, 25, 30, 50, 75, 100, 250, 500),
	},
	{
		"Warm-up", "Time to find your feet. Nothing scores.", isMatchMode,
		secondsStepper(func(t *data.MatchRules) *fixed.Ticks { return &t.WarmUp }, 0, 3, 5, 10, 20, 30),
	},
	{
		"Friendly fire", "What your hits do to a teammate: nothing, harm or good.", hasTeammates,
		stepper{
			format: func(t *data.MatchRules) string { return enumName(t.FriendlyFire, "Off", "On", "Heal") },
			step: func(t *data.MatchRules, _ *data.Mode, step int) {
				t.FriendlyFire = widget.Cycle(t.FriendlyFire, step, len(data.FriendlyFireNames))
			},
		},
	},
	{
		"HP for each hit", "How much a hit heals a teammate.", friendlyFireHeals,
		listStepper(func(t *data.MatchRules) *fixed.Num { return &t.FriendlyHeal }, fixed.Num.String, multiplesOf(fixed.One, 2, 5, 10, 15, 25, 50)...),
	},
	{
		"Respawn", "How a fallen hero comes back.", isMatchMode,
		stepper{
			format: func(t *data.MatchRules) string {
				return enumName(t.Respawn.When, "When rescued", "At once", "Delayed", "In waves")
			},
			step: func(t *data.MatchRules, mode *data.Mode, step int) {
				t.Respawn.When = widget.Cycle(t.Respawn.When, step, len(data.RespawnTimeNames))
				if t.Respawn.When == data.RespawnOnRescue && mode.HasOpponents() { // no opponent would come to help
					t.Respawn.When = widget.Cycle(t.Respawn.When, step, len(data.RespawnTimeNames))
				}
			},
		},
	},
	{
		"Respawn delay", "How long the fallen wait.", hasRespawnDelay,
		secondsStepper(func(t *data.MatchRules) *fixed.Ticks { return &t.Respawn.Delay }, 1, 2, 3, 5, 8, 10, 15, 30),
	},
	{
		"Protection", "A hero who comes back is safe for so long, or until they attack.", isMatchMode,
		secondsStepper(func(t *data.MatchRules) *fixed.Ticks { return &t.Respawn.Protection }, 0, 1, 2, 3, 5),
	},
	{"Damage", "Multiplies the damage that heroes deal.", alwaysApplies, multiplierStepper(func(t *data.MatchRules) *fixed.Num { return &t.Modifiers.Damage })},
	{"Speed", "Multiplies how fast heroes move.", alwaysApplies, multiplierStepper(func(t *data.MatchRules) *fixed.Num { return &t.Modifiers.Speed })},
	{"Health", "Multiplies each hero's HP.", alwaysApplies, multiplierStepper(func(t *data.MatchRules) *fixed.Num { return &t.Modifiers.HP })},
	{"Cooldowns", "Multiplies each wait, so less is faster.", alwaysApplies, multiplierStepper(func(t *data.MatchRules) *fixed.Num { return &t.Modifiers.Cooldowns })},
	{
		"Shields", "They take harm before HP does, and come back by themselves.", isMatchMode,
		listStepper(func(t *data.MatchRules) *fixed.Num { return &t.Modifiers.Shields }, formatZeroAsNone(fixed.Num.String), multiplesOf(fixed.One, 0, 20, 40, 60, 100, 200)...),
	},
	{"Infinite ammo", "A weapon that you pick up never runs out.", hasPickups, boolStepper(func(t *data.MatchRules) *bool { return &t.Modifiers.InfiniteAmmo })},
	{"One-hit kills", "Any hit is the last.", hasAimedWeapons, boolStepper(func(t *data.MatchRules) *bool { return &t.Modifiers.OneHitKills })},
	{"Darkness", "You see only what is near.", isMatchMode, boolStepper(func(t *data.MatchRules) *bool { return &t.Modifiers.Darkness })},
}
