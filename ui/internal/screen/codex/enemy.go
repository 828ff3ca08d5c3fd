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

// bestiary gives the horde in the order that it comes, and each boss followed by its servants.
func bestiary(rules *data.Rules) (enemies, bosses []page) {
	var rows []*data.Enemy
	for i := range rules.Enemies {
		rows = append(rows, &rules.Enemies[i])
	}
	slices.SortStableFunc(rows, func(a, b *data.Enemy) int { return cmp.Or(cmp.Compare(a.Role, b.Role), cmp.Compare(a.From, b.From)) })
	for _, row := range rows {
		switch master := masterOf(rules, row); {
		case row.IsBoss():
			bosses = append(bosses, bossPage(rules, row))
			for _, servant := range rows {
				if masterOf(rules, servant) == row {
					bosses = append(bosses, enemyPage(rules, servant))
				}
			}
		case master == nil || !master.IsBoss():
			enemies = append(enemies, enemyPage(rules, row))
		}
	}
	return enemies, bosses
}

// masterOf is who brings an enemy that never comes by itself, or nil.
func masterOf(rules *data.Rules, servant *data.Enemy) *data.Enemy {
	if servant.IsBoss() || servant.Weight > 0 {
		return nil
	}
	isServant := func(ref data.Ref[data.EnemyID]) bool { return ref.Key == servant.Key }
	summons := func(attack *data.Attack) bool { return slices.ContainsFunc(attack.Summons, isServant) }
	for i := range rules.Enemies {
		if row := &rules.Enemies[i]; slices.ContainsFunc(row.Wards, isServant) || slices.ContainsFunc(attacksOf(rules, row), summons) {
			return row
		}
	}
	return nil
}

func enemyPage(rules *data.Rules, row *data.Enemy) page {
	sprite := "enemy/" + row.Look
	p := page{
		Entry: &row.Entry, kind: arrival(rules, row), ink: canvas.Bad,
		tile: canvas.Picture{Name: sprite}, stage: stage{sprite: sprite, mostZoom: 3},
		figures: stated(figure{"Base health", words.Grouped(row.HP.Ceil())}, figure{"Damage on touch", tenths(row.Damage)},
			figure{"Speed", tenths(row.Speed)}, figure{"Armor", tenths(row.Armor)}, figure{"XP", row.XP.String()}, figure{"Coins", whole(row.Coins)}),
	}
	if row.Weight > 0 {
		p.graph = healthGraph(rules, row)
	}
	p.sections = filled(section{"Habits", 1, habits(rules, row)}, section{"Attacks", 1, attackNotes(rules, row)})
	return p
}

func arrival(rules *data.Rules, row *data.Enemy) string {
	id, _ := rules.FindEnemy(row.Key) // it is one of their rows
	swarmer := slices.IndexFunc(rules.Modes, func(mode data.Mode) bool { return mode.Swarm.Holds(id) })
	switch master := masterOf(rules, row); {
	case row.IsBoss():
		return "Boss. Arrives at " + row.From.String() + "."
	case master != nil:
		return "Comes with " + master.Name + "."
	case row.Role == data.Prop:
		return "Stands about. Break it, and see what falls out."
	case swarmer >= 0 && row.Weight == 0:
		return "Swarms in " + rules.Modes[swarmer].Name + ", from " + row.From.String() + "."
	case row.From == 0:
		return "Comes from the start."
	}
	return "First comes at " + row.From.String() + "."
}

var quarries = map[data.Placement]string{
	data.AtWeakest:   "Goes for the weakest of the party.",
	data.AtStillest:  "Goes for whoever has stood still longest.",
	data.AtSummoner:  "Goes for whoever has most minions and pools.",
	data.Equidistant: "Comes from as far from one player as from the next.",
}

func habits(rules *data.Rules, row *data.Enemy) (n notes) {
	n.addIf(row.Pack[1] > 1, "Pack", fmt.Sprintf("Comes %d to %d at a time.", row.Pack[0], row.Pack[1]))
	n.addIf(row.Gait == data.Walk && row.OfHorde(), "Chaser", "Makes straight for you.")
	n.addIf(row.Gait == data.Weave, "Weaver", "Swings from side to side as it closes in.")
	n.addIf(row.Gait == data.Skirmish, "Skirmisher", "Keeps "+tenths(row.KeepAway)+" away from you.")
	n.addIf(row.Role == data.Phylactery, "Phylactery", "Circles its master, and guards it until broken.")
	n.addIf(row.Role == data.Projectile, "Shot", "Is spent on whoever it touches, or after "+seconds(row.Lasts)+".")
	n.addIf(row.Role == data.Prop, "Loot", "Holds something "+percent(rules.Pickups.Props.Chance)+" of the time.")
	n.addIf(quarries[row.Place] != "", "Hunter", quarries[row.Place])
	n.addIf(row.Ethereal && row.OfHorde(), "Ethereal", "Passes through the crowd.")
	n.addIf(row.FadedFor > 0, "Fades", "Cannot touch or be touched for "+seconds(row.FadedFor)+" in every "+seconds(row.Period)+".")
	n.addIf(row.Lurks > 0, "Lurks", "Unseen until it is within "+tenths(row.Lurks)+", or hurt.")
	n.addIf(row.Regen > 0, "Heals", "Regains "+tenths(row.Regen)+" health a second.")
	n.addIf(row.DropsFood, "Carries food", "Drops it when it dies.")
	n.addIf(len(row.Wards) > 0 && row.RisesAfter > 0, "Undying", "Rises again after "+seconds(row.RisesAfter)+" while its phylactery stands.")
	n.addIf(len(row.Wards) > 0 && row.RisesAfter == 0, "Warded", "Takes "+percent(fixed.One-row.WardedShare)+" less damage while a phylactery stands.")
	n.addIf(row.AdaptsEvery > 0, "Adapts", "Every "+seconds(row.AdaptsEvery)+", resists the type of damage that hurt most.")
	return n
}
