// Package devices ties this machine's keyboard and pads to the client's players. Package input splits
// the devices, and package client seats the players.
package devices

import (
	"image"

	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/client"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
)

// Devices knows which devices each couch player has. The first player has all the rest.
type Devices struct {
	ctx       *menu.Context
	addPlayer func(savedNumber int) *client.Player
	couch     input.Couch
	assigned  map[*client.Player]*input.CouchPlayer
	lastSaved map[input.Device]int // the saved player who last left by each device, and comes back by it
}

// New feeds ctx.Keys from every device. It calls addPlayer when someone asks to join.
func New(ctx *menu.Context, addPlayer func(savedNumber int) *client.Player) *Devices {
	return &Devices{
		ctx: ctx, addPlayer: addPlayer, couch: input.Couch{Everyone: ctx.Keys},
		assigned: map[*client.Player]*input.CouchPlayer{}, lastSaved: map[input.Device]int{},
	}
}

// Read polls the devices, once a tick, and returns the input of all of them together.
func (d *Devices) Read(canJoin bool) *input.State {
	for player, own := range d.assigned {
		if player.HasLeft() {
			d.lastSaved[own.Device] = player.SavedNumber()
			d.couch.RemovePlayer(own)
			delete(d.assigned, player)
		}
	}
	if own := d.couch.Read(d.ctx.Canvas.Scale(), canJoin); own != nil {
		d.assigned[d.addPlayer(d.lastSaved[own.Device])] = own // client.FirstFree for a new device
	}
	return d.ctx.Keys.State()
}

// Describe lists the couch players' devices, by saved player.
func (d *Devices) Describe() map[int]input.DeviceDescription {
	described := map[int]input.DeviceDescription{}
	for player, own := range d.assigned {
		described[player.SavedNumber()] = d.couch.Describe(own)
	}
	return described
}

// Restore gives a couch player the device that they had before a relaunch.
func (d *Devices) Restore(p *client.Player, device input.DeviceDescription) {
	d.assigned[p] = d.couch.RestorePlayer(device)
}

// ReaderFor reads one player's own devices.
func (d *Devices) ReaderFor(p *client.Player) *input.Reader {
	if own := d.assigned[p]; own != nil {
		return &own.Reader
	}
	return d.couch.FirstPlayer()
}

// InputOf is one player's share of a screen's input. A covered screen has none to share.
func (d *Devices) InputOf(p *client.Player, in *input.State) *input.State {
	if len(d.assigned) == 0 || !d.ctx.HasInput(in) {
		return in
	}
	return d.ReaderFor(p).State()
}

func (d *Devices) IsUnplugged(p *client.Player) bool {
	return d.assigned[p] != nil && d.assigned[p].Unplugged
}

// NeedsAimAssist reports whether a player has half of the keyboard, and so nothing to aim with.
func (d *Devices) NeedsAimAssist(p *client.Player) bool {
	return d.assigned[p] != nil && d.assigned[p].OnKeyboard()
}

// IsTalkHeld reports whether any player holds their push-to-talk control.
func (d *Devices) IsTalkHeld() bool { return d.couch.IsTalkHeld() }

// JoinHints says how another player joins. It is empty if the couch is full.
func (d *Devices) JoinHints() []widget.Hint {
	if 1+len(d.assigned) >= world.MaxLocalPlayers {
		return nil
	}
	label := i18n.T("couch.join_by_pad_or_key", input.JoinKeyName)
	if d.couch.SharesKeyboard() {
		label = i18n.T("couch.join_by_pad")
	}
	return []widget.Hint{{Key: i18n.T("couch.hold_start"), Label: label}}
}

// DrawJoinProgress fills a bar while Start is held, once that is clearly more than a tap.
func (d *Devices) DrawJoinProgress() {
	if c, progress := d.ctx.Canvas, d.couch.JoinProgress(); progress > 0.3 {
		text := i18n.T("couch.keep_holding")
		width := max(130, c.TextWidth(canvas.Body, text)+3*canvas.Padding)
		panel := canvas.Centered(c.Bounds(), width, 38).Add(image.Pt(0, 60))
		c.MarkOverlay(panel)
		box := c.DrawPanel(panel)
		c.DrawText(canvas.CutTop(&box, 12), canvas.Body.WithColor(canvas.Bright).Centered(), text)
		c.DrawBar(box, progress, canvas.Gold)
	}
}
