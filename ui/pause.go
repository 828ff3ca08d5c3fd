package ui

import (
	"fmt"
	"image"
	"slices"

	"altair/data"
	"altair/data/msg"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/hud"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

// pauseMenu lies over a run, which stops only if every player has theirs open.
type pauseMenu struct {
	run   *run
	form  widget.Form
	below image.Rectangle // the buttons
}

// layout puts the buttons in a column, beside the list of controls and over any invite code.
func (p *pauseMenu) layout() (d menu.Dialog, column, invite image.Rectangle) {
	height, inviteHeight := 250, 0
	if p.run.visit.status.Online {
		height, inviteHeight = 290, widget.DockHeight
	}
	d = p.run.LayOutDialog(420, height)
	d.Body = d.Body.Union(d.Buttons)
	invite = canvas.CutBottom(&d.Body, inviteHeight)
	canvas.CutBottom(&d.Body, inviteHeight/4)
	column = canvas.CutLeft(&d.Body, 140)
	canvas.CutLeft(&d.Body, 2*canvas.Padding)
	return d, column, invite
}

func (p *pauseMenu) update(in *input.State) {
	r := p.run
	_, column, invite := p.layout()
	p.form.Begin(in, r.Sounds)
	if r.BackPressed(in) || in.Consume(input.Menu) {
		r.setPaused(false)
		return
	}
	v := r.visit // Leave run takes it away
	menu.ButtonColumn(&p.form, &column, slices.Concat(
		[]menu.Entry{{Icon: "icon/menu-play", Label: "Resume", OnSelect: func() { r.setPaused(false) }}},
		r.endWaitEntry(), r.playersEntry(), r.couchEntry(),
		[]menu.Entry{r.settingsEntry(), r.codexEntry(v.view.Confirmed.Rules), r.leaveEntry("Leave run", ""), r.quitEntry()},
	))
	if p.below = column; v.status.Online {
		v.party.UpdateInvite(&p.form, invite)
	}
}

// endWaitEntry is the leader's, while the run waits for a player who has lost their link.
func (r *run) endWaitEntry() []menu.Entry {
	v := r.visit
	if w := v.view.Confirmed; w.WaitingFor == 0 || !w.IsLeader(v.seat) {
		return nil
	}
	return []menu.Entry{{Icon: "icon/hourglass", Label: "Give up", OnSelect: func() {
		r.open(&menu.ConfirmDialog{
			Context: &r.Context, Title: msg.New("common.verbatim", "Stop waiting?"), Yes: "Give up", No: "Wait",
			Text: msg.New("common.verbatim", "Nobody here is standing, so the run is lost. Everyone keeps their coins."),
			OnConfirm: func() {
				v.do(world.Command{Kind: world.EndWait})
				r.setPaused(false)
			},
		})
	}}}
}

func (p *pauseMenu) draw(f frame) {
	r := p.run
	w := r.visit.view.Confirmed
	title, note, darkness := "Paused", "", menu.BackdropDim
	if w.WaitingFor != 0 {
		title = fmt.Sprintf("%s: %ds", hud.WaitingForText(w), w.RemainingReconnectWait().Seconds().Ceil())
	} else if humans := w.HumanSeats(); humans.Count() > 1 && !w.IsPaused() {
		voters := humans & w.SeatsWhere(func(s *world.Seat) bool { return s.WantsPause })
		title, darkness = "The fight goes on", menu.BackdropDim/2
		note = fmt.Sprintf("It stops if everyone opens this menu: %d of %d have.", voters.Count(), humans.Count())
	}
	f.Fill(f.Bounds(), canvas.Fade(canvas.Dark, darkness))
	d, _, invite := p.layout()
	d.Draw(f.Canvas, title)
	p.form.Draw(f.Canvas)

	column := p.below
	if r.visit.status.Online {
		r.visit.party.DrawInvite(f.Canvas, invite)
	}
	f.DrawParagraph(&column, canvas.Body.WithColor(canvas.Plain).Centered(), note)
	if w.PaysCoins() {
		banked := words.Pluralize(w.Payout(&w.Heroes[r.visit.seat]), "coin") + " already banked. Leaving loses none."
		f.DrawParagraph(&column, canvas.Body.WithColor(canvas.Gold).Centered(), banked)
	}
	p.drawControls(f.Canvas, d.Body)
	widget.DrawFooter(f.Canvas, r.Hint("Choose", input.Up, input.Down), r.Hint("Go", input.Accept), r.Hint("Resume", input.Back))
}

// controls are those that the game type has a use for.
func (p *pauseMenu) controls() []widget.Hint {
	r := p.run
	mode, onPad := r.visit.view.Confirmed.Mode(), r.Keys.OnPad()
	aim := widget.Hint{Key: "Left mouse", Label: "Hold to aim at the pointer"}
	if onPad {
		aim = widget.Hint{Key: "Right stick", Label: "Aim"}
	} else if mode.HasAimedWeapons() {
		aim = widget.Hint{Key: "Mouse", Label: "Aim. A click shoots."}
	}
	controls := []widget.Hint{r.Hint("Move", input.Up, input.Left, input.Down, input.Right), aim}
	for slot, does := range []string{"Dash", "Shoot", "Heal"}[:min(len(mode.Loadout.AimedWeapons), data.AimedWeaponSlots)] {
		controls = append(controls, r.Hint(msg.ID(does), input.WeaponAction(slot)))
	}
	controls = append(controls,
		r.Hint("Ping. Twice warns of danger.", input.Ping),
		widget.Hint{Key: "Hold " + r.Keys.Prompt(input.Ping), Label: "Quick chat"})
	if r.visit.party.Voices.PushToTalk {
		controls = append(controls, r.Hint("Hold to talk", input.Talk))
	}
	pages := "the scores"
	if mode.Loadout.Cards {
		controls = append(controls,
			r.Hint("Take a card", input.NumberAction(0), input.NumberAction(1), input.NumberAction(2), input.NumberAction(3)),
			r.Hint("Reroll the cards", input.Reroll),
			r.Hint("Banish a card", input.Banish),
			r.Hint("Skip the cards", input.Skip))
		if pages = "your build"; mode.HUD == data.ScoreHUD {
			pages += " and the scores"
		}
	}
	controls = append(controls, r.Hint(msg.ID("Hold to see "+pages), input.BuildPanel))
	if mode.Teams < data.MaxSeats {
		controls = append(controls, r.Hint("Hold to find your party", input.FindParty))
	}
	if !onPad {
		controls = append(controls, r.Hint("Network figures", input.NetStats))
	}
	return controls
}

func (p *pauseMenu) drawControls(c *canvas.Canvas, box image.Rectangle) {
	controls := p.controls()
	for i, control := range controls {
		line := canvas.Row(box, i, len(controls), 0)
		keys := canvas.CutLeft(&line, 72)
		widget.DrawKeyCap(c, canvas.CutRight(&keys, c.TextWidth(canvas.Body, control.Key)+6), control.Key)
		canvas.CutLeft(&line, canvas.Padding)
		c.DrawText(line, canvas.Body.WithColor(canvas.Plain), control.Label)
	}
}
