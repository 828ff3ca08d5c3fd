package savedrun

import (
	"altair/data"
	"altair/game/world"
)

func codeSeat(c *coder, s *world.Seat) {
	codePlayerKey(c, "key", &s.Key)
	codePlayerKey(c, "machine", &s.Machine)
	codeName(c, "name", &s.Name)
	codeOptionalKey(c, "class", &s.Class, c.keys.classes)
	codeFlag(c, "bot", &s.Bot)
	codeInt(c, "join_order", &s.JoinOrder)
	codeInt(c, "team", &s.Team)
	codeUpgrades(c, &s.Upgrades)
}

func codeUpgrades(c *coder, u *world.Upgrades) {
	codeByKey(c, "upgrade", u.UpgradeLevels[:], c.keys.upgrades)
	codeKeySet(c, "cleared_classes", &u.ClearedClasses, c.keys.classes)
}

func codeDisplacedHero(c *coder, d *world.DisplacedHero) {
	codePlayerKey(c, "key", &d.Key)
	codeInt(c, "since", &d.Since)
	codeUpgrades(c, &d.Upgrades)
	codeRow(c, "hero", &d.Hero, codeHero)
}

func codeHero(c *coder, h *world.Hero) {
	codeInt(c, "seat", &h.Seat)
	codeOptionalKey(c, "class", &h.Class, c.keys.classes) // a hero whose class is gone keeps its build, as the first class
	codeEnum(c, "state", &h.State, heroStateNames)
	codeFlag(c, "away", &h.Away)
	codeInt(c, "level", &h.Level)
	codeInt(c, "xp", &h.XP)
	codePair(c, "hp", &h.HP, &h.Stats.MaxHP)
	codeInt(c, "downed_for", &h.DownedTimer)
	codeInt(c, "rescue", &h.RescueProgress)
	codeInt(c, "rescuer", &h.Rescuer)
	codeInt(c, "stepped_away_for", &h.SteppedAwayTicks)
	codeInt(c, "idle", &h.IdleTicks)
	codeInt(c, "idle_payout", &h.IdlePayout)
	codeRow(c, "movement", h, codeMovement)
	codeRow(c, "combat", h, codeCombat)
	codeRow(c, "match", &h.MatchHero, codeMatchHero)
	codeRow(c, "build", h, codeBuild)
	codeRow(c, "offer", &h.Offer, codeOffer)
	codeRow(c, "chest", &h.Chest, codeChest)
	codeRow(c, "shrine", &h.Shrine, codeShrineVisit)
	codeRow(c, "wisp", &h.Wisp, codeWisp)
	codeRow(c, "missed", &h.Missed, codeMissed)
	codeRow(c, "earnings", &h.Earnings, codeEarnings)
	codeRow(c, "stats", &h.RunStats, codeRunStats)
}

func codeMovement(c *coder, h *world.Hero) {
	codeVec(c, "pos", &h.Pos)
	codeVec(c, "velocity", &h.Vel)
	codeVec(c, "steering", &h.Steering)
	codeInt(c, "facing", &h.Facing)
	codeFlag(c, "auto_aims", &h.AutoAims)
	codeVec(c, "dash", &h.Dash)
	codeInt(c, "dash_timer", &h.DashTimer)
	codeFlag(c, "dash_yields", &h.DashYields)
	codeVec(c, "view_centre", &h.SharedView.Center)
	codeInt(c, "view_zoom", &h.SharedView.Zoom)
	codeInt(c, "still_for", &h.StillTicks)
	codeArray(c, "rewind", h.RewindHistory[:], func(c *coder, p *world.RewindPoint) {
		codeVec(c, "pos", &p.Pos)
		codeInt(c, "hp", &p.HP)
	})
}

func codeCombat(c *coder, h *world.Hero) {
	codeInt(c, "immune", &h.ImmuneTimer)
	codeInt(c, "contact_immune", &h.ContactImmuneTimer)
	codeInt(c, "join_immunity_used", &h.JoinImmunity.Used)
	codeInt(c, "join_immunity_renews_at", &h.JoinImmunity.RenewsAt)
	codeInt(c, "conducts_at", &h.ConductsAt)
	codeInt(c, "lifesteal", &h.LifestealThisSecond)
	codeInt(c, "reaction_damage", &h.ReactionDamage)
	codeInt(c, "bond_damage", &h.BondDamage)
	codePackedArray(c, "status", h.StatusList[:], codeStatus)
	codeArray(c, "trigger", h.Triggers[:], func(c *coder, t *world.TriggerState) {
		codeEnum(c, "id", &t.ID, c.keys.triggers)
		codeInt(c, "count", &t.Count)
		codeInt(c, "ready_at", &t.ReadyAt)
	})
}

func codeStatus(c *coder, s *world.Status) {
	codeKey(c, "id", &s.ID, c.keys.statuses)
	codeInt(c, "left", &s.Remaining)
	codeInt(c, "amount", &s.Amount)
	codeInt(c, "charges", &s.Charges)
	codeInt(c, "owner", &s.Owner)
	codeOptionalKey(c, "slot", &s.Slot, slotNames)
}

func codeMatchHero(c *coder, h *world.MatchHero) {
	codeInts(c, "cooldowns", h.Cooldowns[:])
	codeInts(c, "cooldown_totals", h.CooldownTotals[:])
	if codeInt(c, "ammo", &h.Ammo); h.Ammo > 0 && !codeOptionalKey(c, "weapon", &h.HeldWeapon, c.keys.aimedWeapons) {
		h.Ammo = 0
	}
	codeInt(c, "damage", &h.DamageDealt)
	codeInt(c, "shield", &h.Shield)
	codeInt(c, "since_hit", &h.TicksSinceHit)
	codeInts(c, "assist_timers", h.AssistTimers[:])
	codeInt(c, "killer", &h.Killer)
	codeInt(c, "respawn_timer", &h.RespawnTimer)
}

func codeBuild(c *coder, h *world.Hero) {
	codeFlag(c, "just_evolved", &h.HasJustEvolved)
	codePackedArray(c, "weapon", h.Weapons(), codeWeapon)
	codeArray(c, "ability", h.Abilities(), codeWeapon)
	codePackedArray(c, "passive", h.Passives[:], func(c *coder, p *world.Passive) {
		codeKey(c, "id", &p.ID, c.keys.passives)
		codeInt(c, "level", &p.Level)
	})
	codePackedArray(c, "perk", h.Perks[:], func(c *coder, p *world.Perk) {
		codeKey(c, "id", &p.ID, c.keys.perks)
		codeInt(c, "level", &p.Level)
		codeInt(c, "damage", &p.DamageDealt)
	})
}

func codeWeapon(c *coder, s *world.WeaponState) {
	if codeFlag(c, "evolved", &s.Evolved); s.Evolved {
		codeKey(c, "base", &s.Base, c.keys.autoWeapons)
		if !codeOptionalKey(c, "id", &s.ID, c.keys.autoWeapons) { // the evolution is gone
			*s = world.WeaponState{ID: s.Base}
		}
	} else {
		codeKey(c, "id", &s.ID, c.keys.autoWeapons)
	}
	codeInt(c, "level", &s.Level)
	codePair(c, "cooldown", &s.Cooldown, &s.CooldownTotal)
	codeInt(c, "peak_minions", &s.PeakMinions)
	codeInt(c, "damage", &s.DamageDealt)
}

func codeOffer(c *coder, o *world.Offer) {
	codeEnum(c, "hand", &o.Hand, handNames)
	codeFlag(c, "epic", &o.IsEpic)
	codeInt(c, "serial", &o.Serial)
	codeInt(c, "auto_pick", &o.AutoPickTimer)
	codeInt(c, "pending", &o.Pending)
	codeInt(c, "pending_free", &o.PendingFree)
	codeInt(c, "pending_relics", &o.PendingRelics)
	codeInt(c, "pending_epics", &o.PendingEpics)
	codeInt(c, "extra_rerolls", &o.ExtraRerolls)
	codeInt(c, "rerolls_used", &o.RerollsUsed)
	codeInt(c, "banishes_used", &o.BanishesUsed)
	for i := range data.MaxCards {
		codeEnum(c, itemName("rarity", i), &o.Rarities[i], rarityNames)
		codeFlag(c, itemName("only_evolves", i), &o.OnlyEvolves[i])
	}
	if !codeArray(c, "card", o.Cards[:], codeCard) {
		clear(o.Cards[:]) // the choice is still pending, so it is dealt again
	}
	codePackedArray(c, "banished", o.Banished[:], codeCard)
}

// codeCard leaves the IDs that a kind does not use at zero, since cards are compared whole.
func codeCard(c *coder, card *world.Card) {
	if codeEnum(c, "kind", &card.Kind, cardKindNames); card.IsBoon() {
		codeKey(c, "boon", &card.Boon, c.keys.boons)
	}
	switch card.Kind {
	case world.WeaponCard, world.BoonWeaponCard:
		codeKey(c, "weapon", &card.Weapon, c.keys.autoWeapons)
	case world.PassiveCard:
		codeKey(c, "passive", &card.Passive, c.keys.passives)
	case world.PerkCard:
		codeKey(c, "perk", &card.Perk, c.keys.perks)
	}
}

func codeChest(c *coder, r *world.ChestReveal) {
	codeInt(c, "serial", &r.Serial)
	codeInt(c, "timer", &r.Timer)
	codeInt(c, "coins", &r.Coins)
	codeFlag(c, "jackpot", &r.IsJackpot)
	codeFlag(c, "small", &r.IsSmall)
	codeFlag(c, "relic", &r.HasRelic)
	codePackedArray(c, "gain", r.Gains[:], func(c *coder, g *world.ChestGain) {
		codeCard(c, &g.Card)
		codeInt(c, "level", &g.Level)
		codeFlag(c, "evolved", &g.Evolved)
	})
}

func codeShrineVisit(c *coder, v *world.ShrineVisit) {
	codeInt(c, "number", &v.Number)
	if codeFlag(c, "due", &v.IsDue); !codeOptionalKey(c, "kind", &v.Kind, c.keys.stageEvents) {
		v.IsDue = false
	}
	if !codeRow(c, "chosen", &v.Chosen, codeCard) {
		v.Chosen = world.Card{}
	}
	codeInt(c, "used_up", &v.UsedUp)
	codeInt(c, "max_hp_share", &v.MaxHPShare)
	if codeInt(c, "trial_time", &v.TrialTicks); v.TrialTicks > 0 && !codeOptionalKey(c, "trial", &v.Trial, c.keys.boons) {
		v.TrialTicks = 0
	}
	codeInts(c, "challengers", v.Challengers[:])
	codeInt(c, "challenge", &v.ChallengeNumber)
}

func codeWisp(c *coder, w *world.Wisp) {
	codeFlag(c, "out", &w.IsOut)
	codeFlag(c, "following", &w.IsFollowing)
	codeInt(c, "friend", &w.Friend)
	codeInt(c, "rested", &w.RestTicks)
	codeInt(c, "cooldown", &w.Cooldown)
	codeInt(c, "gem_count", &w.GemCount)
	codeInts(c, "gems", w.GemList[:])
}

func codeMissed(c *coder, m *world.Missed) {
	codeInt(c, "levels", &m.Levels)
	codeInt(c, "cards", &m.Cards)
	codeInt(c, "relics", &m.Relics)
}

func codeEarnings(c *coder, e *world.Earnings) {
	codeInt(c, "collected", &e.Collected)
	codeInt(c, "chests", &e.Chests)
	codeInt(c, "bosses", &e.Bosses)
	codeInt(c, "milestones", &e.Milestones)
	codeInt(c, "survival", &e.Survival)
	codeInt(c, "clear", &e.Clear)
	codeInt(c, "first_clear", &e.FirstClear)
	codeInt(c, "beginner", &e.Beginner)
	codeInt(c, "survival_time", &e.SurvivalTime)
}

func codeRunStats(c *coder, s *world.RunStats) {
	codeInt(c, "kills", &s.Kills)
	codeInt(c, "rescues", &s.Rescues)
	codeInt(c, "healing", &s.Healing)
	codeInt(c, "reactions", &s.Reactions)
	codeInt(c, "downs", &s.Downs)
	codeInt(c, "revivals", &s.Revivals)
	codeInt(c, "alive", &s.AliveTicks)
	codeInt(c, "score", &s.Score)
	codeInt(c, "assists", &s.Assists)
	codeInt(c, "betrayals", &s.Betrayals)
	codeInt(c, "self_kills", &s.SelfKills)
	codeInt(c, "orbs", &s.Orbs)
	codeInts(c, "kills_by_seat", s.KillsBySeat[:])
	codeInt(c, "hp_dip", &s.CurrentHPDip)
	codeInt(c, "closest_call", &s.ClosestCall)
	codeInt(c, "stepped_away_kills", &s.SteppedAwayKills)
	codeInt(c, "wisp_gems", &s.Wisp.Gems)
	codeInt(c, "wisp_marks", &s.Wisp.Marks)
	codeInt(c, "wisp_chills", &s.Wisp.Chills)
	codeKeySet(c, "earned_classes", &s.EarnedClasses, c.keys.classes)
	codeKeySet(c, "earned_stages", &s.EarnedStages, c.keys.maps)
}
