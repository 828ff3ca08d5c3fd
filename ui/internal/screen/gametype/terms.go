package gametype

import (
	"altair/data"
	"altair/data/fixed"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

// terms are in the order of the Terms tab.
var terms = []term{
	{
		"Time limit", "How long the match may last.", always,
		ladder(func(t *data.Terms) *fixed.Ticks { return &t.TimeLimit }, fixed.Ticks.String, scaled(fixed.Minute, 1, 2, 3, 5, 8, 10, 15, 20, 30)...),
	},
	{
		"Score limit", "The first side to reach it wins.", inContests,
		ladder(func(t *data.Terms) *int32 { return &t.ScoreLimit }, orNone(words.Grouped[int32]), 0, 1, 3, 5, 10, 15, 20, 25, 30, 50, 75, 100, 250, 500),
	},
	{
		"Warm-up", "Time to find your feet. Nothing scores.", inContests,
		pause(func(t *data.Terms) *fixed.Ticks { return &t.WarmUp }, 0, 3, 5, 10, 20, 30),
	},
	{
		"Friendly fire", "What your hits do to a teammate: nothing, harm or good.", withTeammates,
		dial{
			value: func(t *data.Terms) string { return nameOf(t.FriendlyFire, "Off", "On", "Heal") },
			turn: func(t *data.Terms, _ *data.Mode, step int) {
				t.FriendlyFire = widget.Cycle(t.FriendlyFire, step, len(data.FriendlyFires))
			},
		},
	},
	{
		"HP for each hit", "How much a hit heals a teammate.", heals,
		ladder(func(t *data.Terms) *fixed.Num { return &t.FriendlyHeal }, fixed.Num.String, scaled(fixed.One, 2, 5, 10, 15, 25, 50)...),
	},
	{
		"Respawn", "How a fallen hero comes back.", inContests,
		dial{
			value: func(t *data.Terms) string {
				return nameOf(t.Respawn.When, "When rescued", "At once", "Delayed", "In waves")
			},
			turn: func(t *data.Terms, mode *data.Mode, step int) {
				t.Respawn.When = widget.Cycle(t.Respawn.When, step, len(data.RespawnTimes))
				if t.Respawn.When == data.WhenRescued && mode.Versus() { // no opponent would come to help
					t.Respawn.When = widget.Cycle(t.Respawn.When, step, len(data.RespawnTimes))
				}
			},
		},
	},
	{
		"Respawn delay", "How long the fallen wait.", waits,
		pause(func(t *data.Terms) *fixed.Ticks { return &t.Respawn.Delay }, 1, 2, 3, 5, 8, 10, 15, 30),
	},
	{
		"Protection", "A hero who comes back is safe for so long, or until they attack.", inContests,
		pause(func(t *data.Terms) *fixed.Ticks { return &t.Respawn.Protection }, 0, 1, 2, 3, 5),
	},
	{"Damage", "Multiplies the damage that heroes deal.", always, multiplier(func(t *data.Terms) *fixed.Num { return &t.Modifiers.Damage })},
	{"Speed", "Multiplies how fast heroes move.", always, multiplier(func(t *data.Terms) *fixed.Num { return &t.Modifiers.Speed })},
	{"Health", "Multiplies each hero's HP.", always, multiplier(func(t *data.Terms) *fixed.Num { return &t.Modifiers.HP })},
	{"Cooldowns", "Multiplies each wait, so less is faster.", always, multiplier(func(t *data.Terms) *fixed.Num { return &t.Modifiers.Cooldowns })},
	{
		"Shields", "They take harm before HP does, and come back by themselves.", inContests,
		ladder(func(t *data.Terms) *fixed.Num { return &t.Modifiers.Shields }, orNone(fixed.Num.String), scaled(fixed.One, 0, 20, 40, 60, 100, 200)...),
	},
	{"Infinite ammo", "A weapon that you pick up never runs out.", withPickups, toggle(func(t *data.Terms) *bool { return &t.Modifiers.InfiniteAmmo })},
	{"One-hit kills", "Any hit is the last.", withArms, toggle(func(t *data.Terms) *bool { return &t.Modifiers.OneHitKills })},
	{"Darkness", "You see only what is near.", inContests, toggle(func(t *data.Terms) *bool { return &t.Modifiers.Darkness })},
}
