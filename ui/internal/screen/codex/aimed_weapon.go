package codex

import (
	"slices"

	"altair/data"
	"altair/ui/internal/canvas"
	"altair/ui/internal/screen/gametype"
)

func aimedWeaponPage(rules *data.Rules, id data.AimedWeaponID) page {
	weapon, subtitle, amount := &rules.AimedWeapons[id], "Aimed ability.", "Damage"
	if weapon.Ammo > 0 {
		subtitle = "Weapon. It replaces your shot until it is spent."
	}
	if weapon.Behaviour == data.AimedHeal {
		amount = "Heals"
	}
	stats := []stat{
		{amount, formatTenths(weapon.Damage)}, {"Cooldown", weapon.Cooldown.Seconds().String() + " s"}, {"Reach", formatTenths(weapon.Reach)},
		{"Speed", formatTenths(weapon.Speed)}, {"Blast", formatTenths(weapon.BlastRadius)}, {"Fuse", formatSeconds(weapon.Fuse)},
		{"Ammo", formatInt(weapon.Ammo)}, {"Returns after", formatSeconds(weapon.RespawnDelay)},
	}
	if weapon.Count > 1 {
		stats[0].value += " x " + formatInt(weapon.Count)
	}
	isThis := func(ref data.Ref[data.AimedWeaponID]) bool { return ref.ID == id }
	var types, maps []note
	for _, ranked := range gametype.SortedModes(rules) {
		if mode := &rules.Modes[ranked]; slices.ContainsFunc(mode.Loadout.AimedWeapons, isThis) {
			types = append(types, note{title: mode.Name, linkTo: &mode.Entry})
		}
	}
	for i := range rules.Maps {
		if gameMap := &rules.Maps[i]; slices.ContainsFunc(gameMap.Weapons, isThis) {
			maps = append(maps, note{title: gameMap.Name, text: gameMap.Description})
		}
	}
	p := itemPage(&weapon.Entry, subtitle, canvas.Amber)
	p.stats = nonZeroStats(stats...)
	p.sections = nonEmptySections(section{"You begin with it in", 1, types}, section{"It lies ready on", 1, maps})
	return p
}
