package codex

import (
	"cmp"
	"fmt"
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/ui/internal/canvas"
	"altair/ui/internal/words"
)

// enemyAndBossPages gives the horde in the order that it comes, and each boss followed by its servants.
func enemyAndBossPages(rules *data.Rules) (enemies, bosses []page) {
	var rows []*data.Enemy
	for i := range rules.Enemies {
		rows = append(rows, &rules.Enemies[i])
	}
	slices.SortStableFunc(rows, func(a, b *data.Enemy) int {
		return cmp.Or(cmp.Compare(a.Role, b.Role), cmp.Compare(a.FirstSpawnTime, b.FirstSpawnTime))
	})
	for _, row := range rows {
		switch summoner := findSummoner(rules, row); {
		case row.IsBoss():
			bosses = append(bosses, bossPage(rules, row))
			for _, minion := range rows {
				if findSummoner(rules, minion) == row {
					bosses = append(bosses, enemyPage(rules, minion))
				}
			}
		case summoner == nil || !summoner.IsBoss():
			enemies = append(enemies, enemyPage(rules, row))
		}
	}
	return enemies, bosses
}

// findSummoner is who brings an enemy that never comes by itself, or nil.
func findSummoner(rules *data.Rules, minion *data.Enemy) *data.Enemy {
	if minion.IsBoss() || minion.Weight > 0 {
		return nil
	}
	isMinion := func(ref data.Ref[data.EnemyID]) bool { return ref.Key == minion.Key }
	summons := func(attack *data.Attack) bool { return slices.ContainsFunc(attack.Summons, isMinion) }
	for i := range rules.Enemies {
		if row := &rules.Enemies[i]; slices.ContainsFunc(row.Phylacteries, isMinion) || slices.ContainsFunc(enemyAttacks(rules, row), summons) {
			return row
		}
	}
	return nil
}

func enemyPage(rules *data.Rules, row *data.Enemy) page {
	sprite := "enemy/" + row.Look
	p := page{
		Entry: &row.Entry, subtitle: describeArrival(rules, row), ink: canvas.Bad,
		thumbnail: canvas.SpriteOptions{Name: sprite}, preview: preview{sprite: sprite, maxZoom: 3},
		stats: nonZeroStats(stat{"Base health", words.WithCommas(row.HP.Ceil())}, stat{"Damage on touch", formatTenths(row.Damage)},
			stat{"Speed", formatTenths(row.Speed)}, stat{"Armor", formatTenths(row.Armor)}, stat{"XP", row.XP.String()}, stat{"Coins", formatInt(row.Coins)}),
	}
	if row.Weight > 0 {
		p.graph = healthGraph(rules, row)
	}
	p.sections = nonEmptySections(section{"Habits", 1, traitNotes(rules, row)}, section{"Attacks", 1, attackNotes(rules, row)})
	return p
}

func describeArrival(rules *data.Rules, row *data.Enemy) string {
	id, _ := rules.FindEnemy(row.Key) // it is one of their rows
	swarmer := slices.IndexFunc(rules.Modes, func(mode data.Mode) bool { return mode.Swarm.Contains(id) })
	switch summoner := findSummoner(rules, row); {
	case row.IsBoss():
		return "Boss. Arrives at " + row.FirstSpawnTime.String() + "."
	case summoner != nil:
		return "Comes with " + summoner.Name + "."
	case row.Role == data.Prop:
		return "Stands about. Break it, and see what falls out."
	case swarmer >= 0 && row.Weight == 0:
		return "Swarms in " + rules.Modes[swarmer].Name + ", from " + row.FirstSpawnTime.String() + "."
	case row.FirstSpawnTime == 0:
		return "Comes from the start."
	}
	return "First comes at " + row.FirstSpawnTime.String() + "."
}

var placementDescriptions = map[data.Placement]string{
	data.AtWeakest:   "Goes for the weakest of the party.",
	data.AtStillest:  "Goes for whoever has stood still longest.",
	data.AtSummoner:  "Goes for whoever has most minions and pools.",
	data.Equidistant: "Comes from as far from one player as from the next.",
}

func traitNotes(rules *data.Rules, row *data.Enemy) (n notes) {
	n.addIf(row.PackSize[1] > 1, "Pack", fmt.Sprintf("Comes %d to %d at a time.", row.PackSize[0], row.PackSize[1]))
	n.addIf(row.Movement == data.Walk && row.IsHorde(), "Chaser", "Makes straight for you.")
	n.addIf(row.Movement == data.Weave, "Weaver", "Swings from side to side as it closes in.")
	n.addIf(row.Movement == data.Skirmish, "Skirmisher", "Keeps "+formatTenths(row.KeepAway)+" away from you.")
	n.addIf(row.Role == data.Phylactery, "Phylactery", "Circles its master, and guards it until broken.")
	n.addIf(row.Role == data.Projectile, "Shot", "Is spent on whoever it touches, or after "+formatSeconds(row.Lifetime)+".")
	n.addIf(row.Role == data.Prop, "Loot", "Holds something "+formatPercent(rules.Pickups.Props.Chance)+" of the time.")
	n.addIf(placementDescriptions[row.Placement] != "", "Hunter", placementDescriptions[row.Placement])
	n.addIf(row.Ethereal && row.IsHorde(), "Ethereal", "Passes through the crowd.")
	n.addIf(row.FadeDuration > 0, "Fades", "Cannot touch or be touched for "+formatSeconds(row.FadeDuration)+" in every "+formatSeconds(row.Period)+".")
	n.addIf(row.RevealDistance > 0, "Lurks", "Unseen until it is within "+formatTenths(row.RevealDistance)+", or hurt.")
	n.addIf(row.Regen > 0, "Heals", "Regains "+formatTenths(row.Regen)+" health a second.")
	n.addIf(row.DropsFood, "Carries food", "Drops it when it dies.")
	n.addIf(len(row.Phylacteries) > 0 && row.ReviveDelay > 0, "Undying", "Rises again after "+formatSeconds(row.ReviveDelay)+" while its phylactery stands.")
	n.addIf(len(row.Phylacteries) > 0 && row.ReviveDelay == 0, "Warded", "Takes "+formatPercent(fixed.One-row.ProtectedDamageShare)+" less damage while a phylactery stands.")
	n.addIf(row.AdaptInterval > 0, "Adapts", "Every "+formatSeconds(row.AdaptInterval)+", resists the type of damage that hurt most.")
	return n
}
