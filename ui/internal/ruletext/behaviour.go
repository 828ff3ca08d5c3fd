package ruletext

import (
	"altair/data"
	"altair/data/msg"
	"altair/ui/internal/i18n"
)

// BehaviourEffect words boost, boss_boost, extra and share, which mean something different in each behaviour. It is empty for a
// behaviour that reads none of them.
func BehaviourEffect(behaviour data.AutoWeaponBehaviour, p *data.WeaponParams) string {
	boost, bossBoost, extra, share := Percent(p.Boost), Percent(p.BossBoost), Percent(p.Extra), Percent(p.Share)
	switch behaviour {
	case data.Ward:
		return i18n.T("trait.does_ward", max(p.Count, 1), p.Boost, p.Extra)
	case data.Shout:
		return i18n.T("trait.does_shout", boost)
	case data.Surge:
		return i18n.T("trait.does_surge", p.Count, boost, extra)
	case data.Mark:
		return i18n.T("trait.does_mark", boost, bossBoost, p.Extra)
	case data.Contagion:
		return i18n.T("trait.does_contagion", p.Count, share)
	case data.Rage:
		return i18n.T("trait.does_rage", boost, share, extra)
	case data.Raise:
		return i18n.T("trait.does_raise", share)
	case data.Palisade:
		return i18n.T("trait.does_palisade", boost)
	case data.Dilate:
		return i18n.T("trait.does_dilate", boost, bossBoost)
	case data.Rewind:
		return i18n.T("trait.does_rewind", share, Seconds(p.Duration))
	case data.Feast:
		return i18n.T("trait.does_feast", boost, extra, share)
	case data.Sacrifice:
		return i18n.T("trait.does_sacrifice", share, p.Extra)
	}
	return ""
}

// WithoutBehaviourParams clears the numbers that BehaviourEffect words for a behaviour.
func WithoutBehaviourParams(behaviour data.AutoWeaponBehaviour, p data.WeaponParams) data.WeaponParams {
	if BehaviourEffect(behaviour, &p) != "" {
		p.Boost, p.BossBoost, p.Extra, p.Share = 0, 0, 0, 0
	}
	if behaviour == data.Ward || behaviour == data.Surge || behaviour == data.Contagion {
		p.Count = 0
	}
	return p
}

// changedBehaviourEffect is a row's BehaviourEffect once the numbers are added. It is empty if they do not change it.
func changedBehaviourEffect(row *data.AutoWeapon, add *data.WeaponParams) string {
	p := row.WeaponParams
	p.Boost, p.BossBoost, p.Extra, p.Share = p.Boost+add.Boost, p.BossBoost+add.BossBoost, p.Extra+add.Extra, p.Share+add.Share
	p.Count += add.Count
	if text := BehaviourEffect(row.Behaviour, &p); text != BehaviourEffect(row.Behaviour, &row.WeaponParams) {
		return text
	}
	return ""
}

// countKeys say what each behaviour counts. Each ends the ID of a "trait.param_" message.
var countKeys = map[data.AutoWeaponBehaviour]string{
	data.Seek: "shots", data.Volley: "shots", data.Boomerang: "shots", data.Lash: "strikes", data.Smite: "strikes", data.Thrust: "strikes",
	data.Pool: "pools", data.Lob: "pools", data.Orbit: "orbs", data.Drift: "orbs", data.Sweep: "rays", data.Fissure: "cracks",
	data.Turret: "turrets", data.Mine: "mines", data.Minion: "minions", data.Raise: "minions",
}

// Pulse says what a row does at each pulse. It is empty if that is of no use to a player.
func Pulse(row *data.AutoWeapon) Line {
	label, text := msg.ID("trait.lingers"), msg.ID("trait.lingers_text")
	switch row.Behaviour {
	case data.Fissure: // it has moved on by the next pulse
		return Line{}
	case data.Mine:
		label, text = "trait.fuse", "trait.fuse_text"
	case data.Turret, data.Minion, data.Raise:
		label, text = "trait.attacks", "trait.attacks_text"
	}
	if row.TickInterval == 0 || isDelay(row) {
		return Line{}
	}
	return Line{label, i18n.T(text, exactSeconds(row.TickInterval))}
}

// isDelay reports whether a row is a pool that hits nothing, and only marks where its triggers will strike.
func isDelay(row *data.AutoWeapon) bool {
	return row.Behaviour == data.Pool && row.Targets == 0 && row.Heal == 0
}

// expiry words the end of one of a row's shots.
func expiry(row *data.AutoWeapon) string {
	id := msg.ID("trigger.weapon_on_expire")
	switch row.Behaviour {
	case data.Pool, data.Lob, data.Trail:
		if id = "trigger.pool_ends"; isDelay(row) {
			return i18n.T("trigger.delay_ends", msg.Content(row.Name), exactSeconds(row.Duration))
		}
	case data.Minion, data.Raise:
		id = "trigger.minion_ends"
	case data.Turret:
		id = "trigger.turret_ends"
	case data.Mine:
		id = "trigger.mine_ends"
	}
	return i18n.T(id, msg.Content(row.Name))
}
