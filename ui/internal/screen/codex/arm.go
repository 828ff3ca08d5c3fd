package codex

import (
	"slices"

	"altair/data"
	"altair/ui/internal/canvas"
	"altair/ui/internal/screen/gametype"
)

func armPage(rules *data.Rules, id data.ArmID) page {
	arm, kind, amount := &rules.Arms[id], "Aimed ability.", "Damage"
	if arm.Ammo > 0 {
		kind = "Weapon. It replaces your shot until it is spent."
	}
	if arm.Behaviour == data.Mend {
		amount = "Heals"
	}
	figures := []figure{
		{amount, tenths(arm.Damage)}, {"Cooldown", arm.Cooldown.Seconds().String() + " s"}, {"Reach", tenths(arm.Reach)},
		{"Speed", tenths(arm.Speed)}, {"Blast", tenths(arm.Blast)}, {"Fuse", seconds(arm.Fuse)},
		{"Ammo", whole(arm.Ammo)}, {"Returns after", seconds(arm.Returns)},
	}
	if arm.Count > 1 {
		figures[0].value += " x " + whole(arm.Count)
	}
	isThis := func(ref data.Ref[data.ArmID]) bool { return ref.ID == id }
	var types, maps []note
	for _, ranked := range gametype.Ranked(rules) {
		if mode := &rules.Modes[ranked]; slices.ContainsFunc(mode.Loadout.Arms, isThis) {
			types = append(types, note{title: mode.Name, about: &mode.Entry})
		}
	}
	for i := range rules.Maps {
		if land := &rules.Maps[i]; slices.ContainsFunc(land.Weapons, isThis) {
			maps = append(maps, note{title: land.Name, text: land.Description})
		}
	}
	p := itemPage(&arm.Entry, kind, canvas.Amber)
	p.figures = stated(figures...)
	p.sections = filled(section{"You begin with it in", 1, types}, section{"It lies ready on", 1, maps})
	return p
}
