package hud

import (
	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/ruletext"
	"altair/ui/internal/widget"
)

// eventFeed lists the latest notable events. It drops the oldest ones if the cards leave too little room.
type eventFeed struct {
	banners widget.Feed
	bonded  world.SeatSet // the heroes whose first bond has been reported
}

func (l *eventFeed) update(ctx context, t *tick) {
	for i := range t.events {
		if banner := feedBanner(ctx, &t.events[i]); banner.Text != "" && l.isNews(&t.events[i]) {
			l.banners.Add(ctx.Canvas.Now, banner)
		}
	}
}

// isNews passes only a hero's first bond. Friends drift in and out of range all the time, and four heroes make six pairs.
func (l *eventFeed) isNews(e *world.Event) bool {
	if e.Kind != world.BondFormed {
		return true
	}
	before := l.bonded
	l.bonded |= e.Seat.AsSet() | e.Other.AsSet()
	return l.bonded != before
}

func (l *eventFeed) draw(ctx context, f *drawSpace) {
	for banner, opacity := range l.banners.Visible(ctx.Canvas.Now) {
		if ctx.Canvas.Opacity = opacity; !ctx.stackBanner(banner, &f.feed, canvas.AlignEnd) {
			break
		}
	}
}

func feedBanner(ctx context, e *world.Event) widget.Banner {
	w := ctx.View.Confirmed
	byHero := func(glyph string, id msg.ID, args ...any) widget.Banner {
		return newBanner(glyph, widget.NameColor(ctx.Canvas, w, e.Seat), id, args...)
	}
	hero := func() string { return ctx.seatName(e.Seat) }
	enemy := func() msg.Content { return msg.Content(w.Rules.Enemies[e.Enemy].Name) }
	switch e.Kind {
	case world.HeroDowned:
		return byHero("glyph/downed", "feed.downed", hero(), w.RealSeconds(w.Rules.Revival.DownedDuration))
	case world.HeroRevived:
		if e.Other == e.Seat {
			return byHero("glyph/heart", "feed.revived_self", hero())
		}
		return byHero("glyph/heart", "feed.revived_by", hero(), ctx.seatName(e.Other))
	case world.HeroDied:
		inKillFeed := w.Mode().HasOpponents() || w.Heroes[e.Seat].Killer != e.Seat && w.Mode().HUD == data.ScoreHUD
		if !inKillFeed {
			return byHero("glyph/skull", "feed.died", hero())
		}
	case world.PlayerSteppedAway:
		return byHero("glyph/mug", "feed.stepped_away", hero())
	case world.PlayerCameBack:
		return byHero("glyph/check", "feed.came_back", hero())
	case world.StepAwayExpired:
		return byHero("glyph/away", "feed.away_too_long", hero())
	case world.AbilityGained:
		return byHero("glyph/buffed", "feed.learned", hero(), msg.Content(w.Rules.AutoWeapons[e.AutoWeapon].Name))
	case world.WeaponEvolved:
		return byHero("glyph/crown", "feed.evolved", hero(), msg.Content(w.Rules.AutoWeapons[e.AutoWeapon].Name))
	case world.MinionsRaised:
		return byHero("glyph/skull", "feed.skeletons", e.Amount.Floor(), hero())
	case world.PhylacteryBroken:
		return byHero("glyph/shield", "feed.broke", hero(), enemy())
	case world.ShieldBroken:
		return byHero("glyph/shield", "feed.broke_shield", hero(), enemy())
	case world.ChestOpened:
		if w.Heroes[e.Seat].Chest.IsJackpot && e.Seat != ctx.Seat {
			return byHero("glyph/coin", "feed.jackpot", hero())
		}
	case world.PerkTaken:
		if perk := &w.Rules.Perks[e.Perk]; perk.Kind == data.Relic && e.Seat != ctx.Seat {
			return byHero("glyph/crown", "feed.relic", hero(), msg.Content(perk.Name))
		}
	case world.BondFormed:
		return byHero("glyph/heart", "feed.bonded", hero(), ctx.seatName(e.Other))
	case world.EliteKilled:
		return eliteBanner(ctx, e, "elite.killed")
	case world.WispMarked:
		return eliteBanner(ctx, e, "wisp.marked")
	case world.HeroCaughtUp:
		return byHero("glyph/buffed", "wisp.caught_up", e.Amount.Floor(), hero())
	case world.BossMarked:
		return byHero("glyph/skull", "feed.marked", hero(), enemy())
	case world.BossKilled:
		return byHero("glyph/crown", "feed.killed_boss", hero(), enemy())
	case world.Chatted:
		return byHero("glyph/cursor", "feed.chat", hero(), quickChatText(ctx.View.World, e.Seat))
	case world.BossHPMilestone:
		return newBanner("glyph/skull", canvas.Bad, "feed.boss_hp", enemy(), e.Amount.MulDiv(100, 1).Floor())
	case world.BossPhaseChanged:
		return newBanner("glyph/skull", canvas.Bad, "feed.boss_enraged", enemy())
	case world.BossAdapted:
		return newBanner("glyph/skull", canvas.Bad, "feed.boss_resists", enemy(), ruletext.DamageType(data.DamageType(e.Amount.Floor())))
	case world.StageEventExpired:
		row := &w.Rules.StageEvents[e.StageEvent]
		return newBanner(stageEventSprite(ctx.Canvas, "glyph/", row), canvas.Plain, "event.expired", msg.Content(row.Name))
	case world.ClearEarned:
		return newBanner("glyph/crown", canvas.Gold, "feed.survived")
	case world.BoonTaken:
		return byHero("glyph/buffed", "feed.boon", hero(), msg.Content(w.Rules.Boons[e.Boon].Name))
	case world.StageWaveStarted:
		return newBanner("glyph/skull", canvas.Bright, "feed.stage_wave", msg.Content(w.CurrentWave().Name))
	case world.KillMilestoneReached:
		return widget.Banner{Glyph: "glyph/coin", Color: canvas.Gold, Text: appendCoinReward(w, i18n.T("feed.kills", e.Amount.Floor()), e.Reach)}
	}
	return widget.Banner{}
}

// appendCoinReward adds a coin reward to a text, unless the run pays nothing.
func appendCoinReward(w *world.World, text string, coins fixed.Num) string {
	if !w.PaysCoins() {
		return text
	}
	return i18n.List(text, i18n.T("hud.coin_reward", coins.Floor()))
}
