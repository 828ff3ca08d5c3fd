package codex

import (
	"slices"

	"altair/data"
	"altair/data/msg"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/lobbyoption"
	"altair/ui/internal/screen/gametype"
)

func modePage(rules *data.Rules, id data.ModeID) page {
	mode := &rules.Modes[id]
	p := itemPage(&mode.Entry, i18n.T("codex.game_type", gametype.DescribePlayers(mode)), canvas.Info)
	for _, rule := range gametype.SummarizeRules(&lobbyoption.Lobby{Rules: rules, Settings: world.DefaultSettings(rules, id)}) {
		p.stats = append(p.stats, stat{rule.Label, rule.Value})
	}
	var aimedWeapons []note
	for _, ref := range mode.Loadout.AimedWeapons {
		aimedWeapons = append(aimedWeapons, itemNote(&rules.AimedWeapons[ref.ID].Entry, ""))
	}
	p.sections = []section{{"codex.how_it_plays", 4, modeNotes(rules, mode)}, {"codex.aimed_abilities", 3, aimedWeapons}}
	return p
}

func modeNotes(rules *data.Rules, mode *data.Mode) (n notes) {
	var maps []string
	for i := range rules.Maps {
		if rules.Maps[i].Supports(mode) {
			maps = append(maps, i18n.Content(rules.Maps[i].Name))
		}
	}
	points := describeScoring(&mode.Scoring)
	n.addIf(mode.Goal == data.ClearWaves, "codex.waves", "codex.waves_text", len(mode.Waves.List))
	n.addIf(mode.HasCrystal(), "codex.crystal", "codex.crystal_text", formatNumber(mode.Waves.CrystalHP))
	n.addIf(mode.HasSwarm(), "codex.swarm", "codex.swarm_text")
	n.addIf(len(points) > 0, "codex.points", "codex.list", i18n.And(points...))
	n.addIf(mode.Loadout.Cards, "codex.cards", "codex.cards_text")
	n.addIf(mode.Loadout.EvenClasses, "codex.classes", "codex.even_classes_text")
	n.addIf(!mode.PaysCoins, "codex.coins", "codex.no_coins_text")
	n.addIf(true, "codex.maps", "codex.list", i18n.Or(maps...))
	return n
}

func describeScoring(s *data.Scoring) (texts sentences) {
	add := func(id msg.ID, points int32) { texts.addIf(points != 0, id, points) }
	add("codex.points_kill", s.Kill)
	add("codex.points_assist", s.Assist)
	add("codex.points_betrayal", s.Betrayal)
	add("codex.points_self_kill", s.SelfKill)
	add("codex.points_enemy", s.Enemy)
	add("codex.points_orb", s.Orb)
	add("codex.points_wave", s.Wave)
	return texts
}

func aimedWeaponPage(rules *data.Rules, id data.AimedWeaponID) page {
	weapon := &rules.AimedWeapons[id]
	subtitle, amount := i18n.T("codex.aimed_ability"), stat{"codex.damage", formatNumber(weapon.Damage)}
	if weapon.Ammo > 0 {
		subtitle = i18n.T("codex.pickup_weapon")
	}
	if weapon.Behaviour == data.AimedHeal {
		amount.label = "codex.heals"
	}
	if weapon.Count > 1 {
		amount.value = i18n.T("codex.times", amount.value, weapon.Count)
	}
	p := itemPage(&weapon.Entry, subtitle, canvas.Amber)
	p.stats = nonZeroStats([]stat{
		amount, {"codex.cooldown", i18n.T("stat.seconds", weapon.Cooldown.Seconds())}, {"codex.reach", formatNumber(weapon.Reach)},
		{"codex.speed", formatNumber(weapon.Speed)}, {"codex.blast", formatNumber(weapon.BlastRadius)}, {"codex.fuse", seconds(weapon.Fuse)},
		{"codex.ammo", i18n.Number(weapon.Ammo)}, {"codex.respawn", seconds(weapon.RespawnDelay)},
	})
	isThis := func(ref data.Ref[data.AimedWeaponID]) bool { return ref.ID == id }
	var modes, maps []note
	for _, modeID := range gametype.SortedModes(rules) {
		if mode := &rules.Modes[modeID]; slices.ContainsFunc(mode.Loadout.AimedWeapons, isThis) {
			modes = append(modes, note{title: i18n.Content(mode.Name), linkTo: &mode.Entry})
		}
	}
	for i := range rules.Maps {
		if m := &rules.Maps[i]; slices.ContainsFunc(m.Weapons, isThis) {
			maps = append(maps, note{title: i18n.Content(m.Name), text: i18n.Content(m.Description)})
		}
	}
	p.sections = []section{{"codex.starting_weapon_in", 1, modes}, {"codex.found_on", 1, maps}}
	return p
}
