package savedrun

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// The code functions list what is saved. The names in them are the stored format, and must not change when a Go field is renamed.
// TestEveryFieldOfTheWorldIsSavedOrDropped lists the rest.

// codeState reports false if the rules lack the run's game type, map or tier.
func codeState(c *coder, s *world.State) (canBePlayed bool) {
	codeRow(c, "session", &s.Header, codeSession)
	codeRow(c, "admission", &s.Admission, codeAdmission)
	canBePlayed = codeRow(c, "lobby_options", &s.Settings, codeSettings) && codeRow(c, "options", &s.Run.Settings, codeSettings)
	codeRow(c, "run", &s.Run, codeRun)
	codeArray(c, "hero", s.Heroes[:], codeHero)
	for id := range s.Seats {
		if s.Heroes[id].State != world.NoHero {
			codeRow(c, itemName("seat", id), &s.Seats[id], codeSeat)
		}
	}
	codeSlice(c, "displaced", &s.Displaced, codeDisplacedHero)
	codeSlice(c, "enemy", &s.Enemies, codeEnemy)
	codeSlice(c, "hazard", &s.Hazards, codeHazard)
	codeSlice(c, "shot", &s.Shots, codeShot)
	codeSlice(c, "projectile", &s.Projectiles, codeProjectile)
	codeSlice(c, "pickup", &s.Pickups, codePickup)
	return canBePlayed
}

func codeSession(c *coder, h *world.Header) {
	codeInt(c, "tick", &h.Tick)
	codeFlag(c, "rules_edited", &h.RulesEdited)
	codePlayerKey(c, "server", &h.Server)
	codeInt(c, "joins", &h.JoinCount)
	codeInt(c, "runs", &h.RunCount)
}

func codeAdmission(c *coder, a *world.Admission) {
	codeFlag(c, "locked", &a.Locked)
	codeInt(c, "public_for", &a.PublicTicks)
	codePlayerKeys(c, "member", a.Members[:])
	codePlayerKeys(c, "kicked", a.Kicks[:])
	codePlayerKeys(c, "banned", a.Bans[:])
}

func codeSettings(c *coder, s *world.Settings) {
	codeKey(c, "mode", &s.Mode, c.keys.modes)
	codeKey(c, "map", &s.Map, c.keys.maps)
	codeKey(c, "tier", &s.Tier, c.keys.tiers)
	codeUint64(c, "seed", &s.Seed)
	codeName(c, "title", &s.Title)
	codeInt(c, "max_players", &s.MaxPlayers)
	codeKey(c, "visibility", &s.Visibility, visibilityNames)
	codeKey(c, "drop_in", &s.DropIn, dropInNames)
	codeFlag(c, "double_time", &s.DoubleTime)
	codeFlag(c, "bots", &s.Bots)
	codeFlag(c, "boss_revives", &s.BossRevives)
	codeInt(c, "start_at", &s.StartAt)
	codeFlag(c, "invulnerable", &s.Invulnerable)
	codeMatchRules(c, &s.MatchRules)
}

func codeMatchRules(c *coder, r *data.MatchRules) {
	codeInt(c, "time_limit", &r.TimeLimit)
	codeInt(c, "warm_up", &r.WarmUp)
	codeInt(c, "score_limit", &r.ScoreLimit)
	codeEnum(c, "friendly_fire", &r.FriendlyFire, data.FriendlyFireNames)
	codeInt(c, "friendly_heal", &r.FriendlyHeal)
	codeEnum(c, "respawn", &r.Respawn.When, data.RespawnTimeNames)
	codeInt(c, "respawn_delay", &r.Respawn.Delay)
	codeInt(c, "respawn_protection", &r.Respawn.Protection)
	m := &r.Modifiers
	codeInt(c, "damage", &m.Damage)
	codeInt(c, "speed", &m.Speed)
	codeInt(c, "hp", &m.HP)
	codeInt(c, "cooldowns", &m.Cooldowns)
	codeInt(c, "shields", &m.Shields)
	codeFlag(c, "infinite_ammo", &m.InfiniteAmmo)
	codeFlag(c, "one_hit_kills", &m.OneHitKills)
	codeFlag(c, "darkness", &m.Darkness)
}

func codeRun(c *coder, r *world.Run) {
	codeUint64(c, "stamp", &r.Stamp)
	codeInt(c, "clock", &r.Clock)
	codeInt(c, "kills", &r.Kills)
	codeFlag(c, "clear_earned", &r.ClearEarned)
	codeInt(c, "milestones", &r.Milestones)
	codeInt(c, "peak_enemies", &r.PeakEnemies)
	codeInt(c, "waited", &r.ReconnectWait.Total)
	codeByKey(c, "reactions", r.Reactions[:], c.keys.reactions)
	codeRow(c, "match", &r.Match, codeMatch)
	codeRow(c, "party", &r.Party, codeParty)
	codeRow(c, "director", &r.Director, codeDirector)
	codePackedArray(c, "boss", r.BossFights[:], codeBossFight)
	codeRow(c, "elites", &r.Elites, codeElites)
	codeRow(c, "blizzard", &r.Blizzard, codeBlizzard)
	codeRow(c, "fence", &r.Fence, codeFence)
	codeRow(c, "dawn", &r.Dawn, codeDawn)
	codeArray(c, "trap", r.Traps[:], codeTrap)
	codeRow(c, "events", &r.StageEvents, codeStageEvents)
	codeArray(c, "pair", r.Pairs[:], codePairOfHeroes)
	codeRow(c, "timeline", &r.Timeline, codeTimeline)
}

func codeMatch(c *coder, m *world.Match) {
	codeInt(c, "warm_up", &m.WarmUpTimer)
	codeInts(c, "scores", m.Scores[:])
	codeInts(c, "spot_timers", m.SpotRespawnTimers[:])
	codeInt(c, "wave", &m.Wave.Number)
	codeInt(c, "spawns_left", &m.Wave.RemainingSpawns)
	codeInt(c, "break", &m.Wave.BreakTimer)
	codeInt(c, "crystal_hp", &m.CrystalHP)
	codeInt(c, "unopposed", &m.UnopposedTicks)
}

func codeParty(c *coder, p *world.Party) {
	codeInt(c, "size", &p.Size)
	codeInt(c, "from", &p.From)
	codeInt(c, "to", &p.To)
	codeInt(c, "elapsed", &p.Elapsed)
}

func codeDirector(c *coder, d *world.Director) {
	codeInt(c, "budget", &d.Budget)
	codeInt(c, "packs", &d.Packs)
	codeInt(c, "top_threat", &d.TopThreat)
	codeInts(c, "threat", d.Threat[:])
}

func codeBlizzard(c *coder, b *world.Blizzard) {
	codeInt(c, "starts_at", &b.StartsAt)
	codeInt(c, "ends_at", &b.EndsAt)
	codeInt(c, "next_warning", &b.NextWarning)
	codeInt(c, "lit_for", &b.LitFor)
	codeInts(c, "grace", b.Grace[:])
	codeInts(c, "exposure", b.Exposure[:])
	codeArray(c, "shelter", b.Shelters[:], func(c *coder, pos *fixed.Vec) { codeVec(c, "pos", pos) })
}

func codeFence(c *coder, f *world.Fence) {
	codePair(c, "min", &f.Area.Min.X, &f.Area.Min.Y)
	codePair(c, "max", &f.Area.Max.X, &f.Area.Max.Y)
	codeInt(c, "boss", &f.Boss)
}

func codeDawn(c *coder, d *world.Dawn) {
	codeEnum(c, "outcome", &d.Outcome, outcomeNames)
	codeInt(c, "age", &d.Age)
	codeVec(c, "from", &d.From)
	codeVec(c, "to", &d.To)
}

func codeTrap(c *coder, t *world.ReleasedTrap) {
	codePair(c, "cell", &t.Cell.X, &t.Cell.Y)
	codeInt(c, "by", &t.By)
	codeInt(c, "at", &t.At)
}

func codeStageEvents(c *coder, s *world.StageEvents) {
	codeInt(c, "next_at", &s.NextAt)
	codeInt(c, "count", &s.Count)
	codeArray(c, "active", s.Active[:], codeStageEvent)
	codeArray(c, "past", s.Records[:], func(c *coder, r *world.StageEventRecord) {
		codeKey(c, "kind", &r.Kind, c.keys.stageEvents)
		codeFlag(c, "done", &r.Done)
		codeInt(c, "at", &r.At)
	})
}

func codeStageEvent(c *coder, e *world.StageEvent) {
	codeKey(c, "kind", &e.Kind, c.keys.stageEvents)
	codeEnum(c, "phase", &e.Phase, stageEventPhaseNames)
	codeInt(c, "number", &e.Number)
	codePair(c, "timer", &e.Timer, &e.TotalTime)
	codeVec(c, "pos", &e.Pos)
	codeInt(c, "heading", &e.Heading)
	codeVec(c, "destination", &e.Destination)
	codeInt(c, "progress", &e.Progress)
	codeInt(c, "cooldown", &e.Cooldown)
	codeInt(c, "present", &e.Present)
	codeInt(c, "held", &e.Held)
	codeInt(c, "loot", &e.Loot)
	codeInt(c, "carrier", &e.Carrier)
	codeInt(c, "lives", &e.Lives)
	codeInt(c, "visited", &e.Visited)
	codeArray(c, "part", e.Parts[:], func(c *coder, p *world.StageEventPart) {
		codeInt(c, "enemy", &p.Enemy)
		codeVec(c, "pos", &p.Pos)
		codeFlag(c, "beaten", &p.Beaten)
	})
}

func codePairOfHeroes(c *coder, p *world.Pair) {
	codeFlag(c, "bonded", &p.IsBonded)
	codeInt(c, "bond_time", &p.BondTicks)
	codeInt(c, "reactions", &p.Reactions)
	codeInt(c, "rescues", &p.Rescues)
	codeInt(c, "healing", &p.Healing)
	codeInt(c, "reaction_damage", &p.ReactionDamage)
	codeInt(c, "bond_damage", &p.BondDamage)
}

func codeTimeline(c *coder, t *world.Timeline) {
	codeInt(c, "merges", &t.Merges)
	codeInts(c, "horde", t.HordeSize[:])
	codeInts(c, "health", t.Health[:])
	codePackedArray(c, "event", t.Events[:], func(c *coder, e *world.TimelineEvent) {
		codeEnum(c, "kind", &e.Kind, timelineEventNames)
		codeInt(c, "second", &e.Second)
		codeInt(c, "seat", &e.Seat)
		codeInt(c, "rescuer", &e.Rescuer)
		if e.Kind == world.TimelineEvolved {
			codeKey(c, "weapon", &e.Weapon, c.keys.autoWeapons)
		}
	})
}
