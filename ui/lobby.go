package ui

import (
	"image"
	"slices"

	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
)

const termsHeight, tonightHeight = 125, 26

// lobby is the wait between runs: who is here, as what, and on which terms.
type lobby struct {
	*app
	form    widget.Form
	picker  widget.ClassPicker
	looking bool // at a locked class, which the seat is not given

	// The player's own changes show at once, and give way to the host's word after a moment.
	settings    world.Settings
	ready       bool
	editedUntil fixed.Ticks

	firstTerm int  // its place in the form
	offered   bool // a new code, since the lobby was last public

	header, seats, terms, actions image.Rectangle
	tonight, note, goButton, dock image.Rectangle // within the actions
}

func (*lobby) name() string { return "lobby" }

func (l *lobby) world() *world.World { return l.visit.view.Confirmed }

func (l *lobby) layOut() {
	left := l.PageBounds()
	right := canvas.CutRight(&left, widget.PickerWidth)
	canvas.CutRight(&left, menu.PanelGap)
	l.picker.Box = canvas.CutTop(&right, widget.PickerHeight)
	l.header = canvas.CutTop(&left, 46)
	canvas.CutTop(&right, menu.PanelGap)
	canvas.CutTop(&left, menu.PanelGap)
	l.actions, l.terms = right, canvas.CutBottom(&left, termsHeight)
	canvas.CutBottom(&left, menu.PanelGap)
	l.seats = left

	l.note = l.actions.Inset(canvas.Padding - 2)
	l.dock = canvas.CutBottom(&l.note, widget.DockHeight)
	canvas.CutBottom(&l.note, widget.Gap/2)
	goHeight := widget.ButtonHeight + 10
	if l.tonight = (image.Rectangle{}); l.world().RunCount > 0 {
		l.tonight, goHeight = canvas.CutTop(&l.note, tonightHeight), widget.ButtonHeight
	}
	l.goButton = canvas.CutBottom(&l.note, goHeight)
}

func (l *lobby) update(in *input.State) {
	l.updateGuests(in)
	in = l.share(in, &l.visit.local)
	l.followSeat()
	l.layOut()
	l.form.Begin(in, l.Sounds)

	l.updateGo(l.goButton)
	docked := l.dockEntries()
	menu.ButtonRow(&l.form, l.dock, docked)
	l.firstTerm = 1 + len(docked)
	l.updateTerms()
	if l.visit.status.Online {
		l.visit.party.UpdateInvite(&l.form, l.invite())
		l.offerNewCode()
	}
	if l.picker.Update(&l.form) {
		l.pick()
	}
	if l.BackPressed(in) || in.Consume(input.Menu) {
		l.openMenu()
	}
}

// followSeat shows what the host has confirmed, and keeps the seat to a class that the player may play.
func (l *lobby) followSeat() {
	w := l.world()
	seat := &w.Seats[l.visit.seat]
	l.picker.Rules, l.picker.Locks = w.Rules, locksIn(w, l.Player)
	if l.Canvas.Now >= l.editedUntil || int(l.picker.Class) >= len(w.Rules.Classes) {
		l.settings, l.ready = w.Settings, seat.Ready
		if !l.looking {
			l.picker.Class = seat.Class
		}
	}
	if l.looking && !l.picker.Locked() { // it has just been bought, or the game type opens it
		l.pick()
	}
	if !l.looking && l.picker.Locked() { // the last game type lent it
		l.picker.Class = earnedClass(w.Rules, l.picker.Locks)
		l.pick()
	}
}

// pick gives the seat the class on show. Whoever looks at a locked one is not ready.
func (l *lobby) pick() {
	if l.looking = l.picker.Locked(); l.looking {
		l.setReady(false)
		return
	}
	l.edit(world.Command{Kind: world.SetClass, Value: uint8(l.picker.Class)})
	// The host's rules may have classes that this machine's lack.
	if own, err := l.Rules.FindClass(l.picker.Rules.Classes[l.picker.Class].Key); err == nil {
		l.Class = own
	}
}

func (l *lobby) setReady(ready bool) {
	l.ready = ready
	l.edit(world.Command{Kind: world.SetReady, Value: world.BoolToByte(ready)})
}

func (l *lobby) dockEntries() []menu.Entry {
	return slices.Concat([]menu.Entry{l.shopEntry(), l.tonightEntry()}, l.playersEntry(),
		[]menu.Entry{{Icon: "icon/menu-settings", Label: "Menu", OnSelect: l.openMenu}})
}

func (l *lobby) openMenu() {
	l.open(&menu.ListDialog{Context: &l.Context, Title: "Lobby", Entries: l.entries})
}

func (l *lobby) entries() []menu.Entry {
	return append(l.couchEntry(),
		l.settingsEntry(), l.codexEntry(l.world().Rules),
		l.leaveEntry("Leave", "The others play on without you."), l.quitEntry(),
	)
}

func (l *lobby) edit(command world.Command) {
	l.visit.do(command)
	l.editedUntil = l.Canvas.Now + fixed.Second
}

func (l *lobby) draw(f frame) {
	l.backdrop.draw(f, menu.BackdropDim)
	l.drawHeader(f.Canvas)
	l.drawSeats(f.Canvas)
	l.drawTerms(f.Canvas)
	l.picker.Draw(f.Canvas)
	f.DrawPanel(l.actions)
	if !l.tonight.Empty() {
		l.drawTonight(f.Canvas, l.tonight)
	}
	wait, style := l.waitingFor()
	f.DrawText(l.note, style, wait)
	l.form.Draw(f.Canvas)
	l.drawShopBadge(f.Canvas, l.dock, len(l.dockEntries()))

	own := menu.Context{Keys: l.visit.keys}
	hints := []widget.Hint{own.Hint("Choose", input.Up, input.Down), own.LeftRightHint(&l.form), own.Hint("Go", input.Accept), own.Hint("Menu", input.Menu)}
	if join := l.joinHint(); join.Key != "" && !l.visit.hasNews(f.Now) {
		hints = append(hints, join)
	}
	l.visit.drawFooter(f.Canvas, hints...)
}
