package runsummary

import (
	"image"
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/profile"
	"altair/game/world"
	"altair/render/sound/cue"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
)

const (
	stageIcon              = "icon/stage"
	tierIcon               = "icon/tier"
	unlockCue     cue.Name = "evolved"
	coinRowsWidth          = 108 // more in a language that needs it
)

// coinBreakdown lists where a hero's coins came from, and what multiplied them.
func coinBreakdown(w *world.World, hero *world.Hero) []statRow {
	earned := &hero.Earnings
	rows := []statRow{
		countRow("summary.coins_survival", earned.Survival), countRow("summary.coins_collected", earned.Collected),
		countRow("summary.coins_chests", earned.Chests), countRow("summary.coins_bosses", earned.Bosses),
		countRow("summary.coins_milestones", earned.Milestones), countRow("summary.coins_clear", earned.Clear),
	}
	if w.Mode().Goal != data.Survive { // a match can't be cleared by surviving, and rarely pays for more than time and kills
		rows = append(rows[:1], slices.DeleteFunc(rows[1:], statRow.isZero)...)
	}
	if earned.FirstClear > 0 {
		rows = append(rows, countRow("summary.coins_first_clear", earned.FirstClear))
	}
	if earned.Beginner > 0 {
		rows = append(rows, countRow("summary.coins_beginner", earned.Beginner))
	}
	if !w.PaysCoins() || w.IsAFK(hero) {
		return rows
	}
	if tier := w.Tier(); tier.Coins != fixed.One {
		rows = append(rows, statRow{msg.New("summary.coins_tier", msg.Content(tier.Name)), i18n.T("summary.multiplier", tier.Coins)})
	}
	label, factor := msg.ID("summary.coins_greed"), hero.Stats.Greed
	if w.Run.DoubleTime {
		label, factor = "summary.coins_greed_and_double_time", factor.Mul(w.Rules.DoubleTime.Coins)
		if hero.Stats.Greed == fixed.One {
			label = "summary.coins_double_time"
		}
	}
	if factor != fixed.One {
		rows = append(rows, statRow{msg.New(label), i18n.T("summary.multiplier", factor)})
	}
	return rows
}

func (r *Report) drawCoins(c *canvas.Canvas, box image.Rectangle, hero *world.Hero) {
	rows := coinBreakdown(r.world, hero)
	list := canvas.CutLeft(&box, statRowsWidth(c, rows, coinRowsWidth))
	drawPanelTitle(c, &list, "summary.coins", "")
	drawStatRows(c, list, rows...)
	canvas.CutLeft(&box, 8)
	c.DrawRaisedTile(box, canvas.Mix(canvas.Dark, canvas.Amber, 0.08), canvas.Mix(canvas.Dark, canvas.Amber, 0.4))
	box = box.Inset(4)
	payout := r.world.Payout(hero)
	line := canvas.CutTop(&box, 24)
	line = canvas.Centered(line, min(20+c.TextWidth(canvas.Display, i18n.Number(payout)), line.Dx()), line.Dy())
	c.DrawSprite(canvas.CutLeft(&line, 16), "icon/coins")
	c.DrawText(line, canvas.Display.WithColor(canvas.Gold).RightAligned(), i18n.Number(int32(float64(payout)*r.countUpProgress())))
	note := canvas.Body.WithColor(canvas.Amber).Centered()
	switch {
	case r.NoCoinsReason != "":
		c.DrawParagraph(&box, note, i18n.T(r.NoCoinsReason))
	case r.world.IsAFK(hero):
		c.DrawParagraph(&box, note, i18n.T("summary.idle"))
	case hero.SteppedAwayTicks >= fixed.Second:
		c.DrawParagraph(&box, note, i18n.T("summary.stepped_away", hero.SteppedAwayTicks))
	}
	if hero.Seat == r.seat && r.NoCoinsReason == "" {
		r.drawRewards(c, box, payout)
	}
}

// rewards is the viewer's progress after the run.
type rewards struct {
	rules     *data.Rules
	coins     int64
	unlocks   []unlock // what this run unlocked
	goal      *unlock  // the nearest unlock that is still to be earned, if any
	announced int      // how many unlocks have played their sound
}

// unlock is a class, stage, tier or upgrade that was earned or is still to be earned.
type unlock struct {
	sprite   string
	name     string // from the rules, untranslated
	text     msg.Message
	progress fixed.Num
	stage    *data.MapID // if set, its picture is shown when it is earned
}

// SetProgress updates the viewer's progress. Call it in each tick, because the run's payout may arrive late.
func (r *Report) SetProgress(rules *data.Rules, progress *profile.Progress, run profile.RunID) {
	r.rewards.rules = rules
	r.rewards.coins, r.rewards.unlocks, r.rewards.goal = progress.Coins, runUnlocks(rules, progress, run), nearestGoal(rules, progress)
	if r.age() >= countUpDuration && r.rewards.announced < len(r.rewards.unlocks) {
		r.rewards.announced = len(r.rewards.unlocks)
		r.ctx.Sounds.Play(unlockCue)
	}
}

func runUnlocks(rules *data.Rules, progress *profile.Progress, run profile.RunID) (won []unlock) {
	paid := progress.PaymentFor(run)
	for _, key := range paid.Classes {
		if id, err := rules.FindClass(key); err == nil {
			class := &rules.Classes[id]
			won = append(won, unlock{sprite: "portrait/" + class.Look, name: class.Name, text: msg.New("summary.class_unlocked")})
		}
	}
	for _, key := range paid.Stages {
		if id, err := rules.FindMap(key); err == nil {
			won = append(won, unlock{name: rules.Maps[id].Name, text: msg.New("summary.stage_unlocked"), stage: &id})
		}
	}
	if paid.OpenedTier && int(progress.Tier) < len(rules.Tiers) {
		won = append(won, unlock{sprite: tierIcon, name: rules.Tiers[progress.Tier].Name, text: msg.New("summary.tier_unlocked")})
	}
	return won
}

// nearestGoal prefers a locked stage or class, then a tier, and then an upgrade.
func nearestGoal(rules *data.Rules, progress *profile.Progress) (nearest *unlock) {
	consider := func(u unlock) {
		if nearest == nil || u.progress > nearest.progress {
			nearest = &u
		}
	}
	for _, id := range rules.Stages() {
		if stage := &rules.Maps[id]; !progress.HasStage(stage) && progress.HasStage(&rules.Maps[stage.Unlock.Stage.ID]) {
			goal := progress.StageGoal(rules, stage)
			consider(unlock{sprite: stageIcon, name: stage.Name, text: goal.Task, progress: goal.Fraction})
		}
	}
	for i := range rules.Classes {
		if class := &rules.Classes[i]; !progress.OwnsClass(class) {
			goal := progress.UnlockGoal(rules, class)
			consider(unlock{sprite: "face/" + class.Look, name: class.Name, text: goal.Task, progress: goal.Fraction})
		}
	}
	if next := int(progress.Tier) + 1; nearest == nil && next < len(rules.Tiers) {
		text := msg.New("summary.goal_tier", msg.Content(rules.Tiers[next-1].Name))
		consider(unlock{sprite: tierIcon, name: rules.Tiers[next].Name, text: text})
	}
	if nearest != nil {
		return nearest
	}
	for i := range rules.Upgrades {
		upgrade := &rules.Upgrades[i]
		if cost, sold := progress.UpgradeCost(upgrade); sold {
			fraction := fixed.One.MulDiv(int32(min(progress.Coins, cost)), int32(max(cost, 1)))
			consider(unlock{sprite: "icon/" + upgrade.Look, name: upgrade.Name, text: msg.New("summary.goal_upgrade", cost), progress: fraction})
		}
	}
	return nearest
}

// drawRewards animates the payout being added to the bank, and then shows each unlock in turn, or else the goal.
func (r *Report) drawRewards(c *canvas.Canvas, box image.Rectangle, payout int32) {
	total := max(r.rewards.coins-int64(float64(payout)*(1-r.countUpProgress())), 0)
	canvas.CutTop(&box, 1)
	c.DrawParagraph(&box, canvas.Body.WithColor(canvas.Plain).Centered(), i18n.T("common.in_bank", total))
	canvas.CutTop(&box, 3)
	switch since := r.age() - countUpDuration; {
	case since < 0:
	case len(r.rewards.unlocks) > 0:
		r.drawUnlock(c, box, &r.rewards.unlocks[int(since/captionDuration)%len(r.rewards.unlocks)], since%captionDuration)
	case r.rewards.goal != nil:
		drawGoal(c, box, r.rewards.goal)
	}
}

func (r *Report) drawUnlock(c *canvas.Canvas, box image.Rectangle, u *unlock, age fixed.Ticks) {
	fresh := max(1-float64(age)/float64(fixed.Second/2), 0)
	c.DrawRaisedTile(box, canvas.Mix(canvas.Dark, canvas.Gold, 0.18+0.5*fresh), canvas.Mix(canvas.Amber, canvas.Gold, c.Pulse(fixed.Second)))
	c.DrawCorners(box.Inset(-int(5*fresh)), canvas.Bright)
	box = box.Inset(2)
	name := i18n.Content(u.name)
	nameHeight := c.ParagraphHeight(canvas.Body, box.Dx(), name) + 1
	c.DrawText(canvas.CutBottom(&box, nameHeight), canvas.Body.WithColor(canvas.Bright).Centered(), name)
	c.DrawText(canvas.CutBottom(&box, 12), canvas.Heading.WithColor(canvas.Gold).Centered(), i18n.Text(u.text))
	if u.stage != nil {
		r.ctx.DrawStagePicture(box, r.rewards.rules, *u.stage)
		return
	}
	picture := canvas.SpriteOptions{Name: u.sprite}
	if u.sprite == tierIcon {
		picture.Zoom = 2
	}
	c.DrawSpriteWith(box, picture)
}

func drawGoal(c *canvas.Canvas, box image.Rectangle, goal *unlock) {
	c.DrawDivider(canvas.CutTop(&box, 3))
	title, name := canvas.CutTop(&box, 20), i18n.Content(goal.name)
	if c.TextWidth(canvas.Body, name) <= title.Dx()-20 {
		c.DrawSprite(canvas.CutLeft(&title, 20), goal.sprite)
	}
	c.DrawText(canvas.CutTop(&title, 10), canvas.Body.WithColor(canvas.Muted), i18n.T("summary.next_goal"))
	c.DrawText(title, canvas.Body.WithColor(canvas.Gold), c.Shorten(title, name))
	if goal.sprite != tierIcon {
		c.DrawBar(canvas.CutBottom(&box, 7), goal.progress.Float(), canvas.Amber)
	}
	canvas.CutTop(&box, 2)
	c.DrawParagraph(&box, canvas.Body.WithColor(canvas.Plain).Centered(), i18n.Text(goal.text))
}

// ViewerSeat is the seat whose progress SetProgress should be given. With couch players, it is whichever
// local player was last selected.
func (r *Report) ViewerSeat(localSeats world.SeatSet) world.SeatID {
	if r.party != 0 && localSeats.Has(r.party.Nth(int32(r.selected))) {
		r.seat = r.party.Nth(int32(r.selected))
	}
	return r.seat
}
