package join

import (
	"fmt"
	"image"
	"slices"

	"altair/net/directory"
	"altair/ui/internal/canvas"
	"altair/ui/internal/home"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
)

// Friends is the menu.Sheet that lists a player's friends, and says who is hosting.
type Friends struct {
	*menu.Kit
	Player *home.Player
	Search Search
	Open   func(menu.Sheet)

	form    widget.Form
	list    widget.List
	dialog  menu.Dialog
	friends []home.Friend
}

func (*Friends) Name() string { return "friends" }

func (f *Friends) Update(in *input.State) bool {
	f.dialog, f.friends = f.Dialog(380, 270), f.Player.Friends()
	f.list.Box, f.list.RowHeight, f.list.Gap = f.dialog.Body, 22, 2
	canvas.CutBottom(&f.list.Box, widget.Gap)
	f.form.Begin(in, f.Sounds)
	done := f.form.Button(f.dialog.Button(1, 3), "Done")
	for i, box := range f.list.Rows(&f.form, len(f.friends)) {
		if f.form.Button(canvas.CutRight(&box, min(box.Dx(), 64)).Inset(2), "Remove") {
			f.confirmRemoval(f.friends[i])
		}
	}
	return !done && !f.WentBack(in)
}

func (f *Friends) confirmRemoval(friend home.Friend) {
	f.Open(&menu.Question{
		Kit: f.Kit, Title: "Remove " + friend.Name.String() + "?", Yes: "Remove", No: "Cancel",
		Text: "You will no longer see each other's lobbies. To be friends again, play together and both press Add friend.",
		Then: func() { f.Player.RemoveFriend(friend.Key) },
	})
}

func (f *Friends) Draw() {
	c := f.Canvas
	f.dialog.Draw(c, "Friends")
	if len(f.friends) == 0 {
		widget.Placeholder{
			Sprite: "icon/menu-friends", Title: "No friends yet",
			Advice: "In a lobby or a run, open Players and both press Add friend. From then on you see each other's games here, with no code.",
		}.Draw(c, canvas.Centred(f.list.Box, placeholderWidth, placeholderHeight))
	}
	for i, friend := range f.friends {
		if box := f.list.Row(i); !box.Empty() {
			f.drawFriend(c, box, friend)
		}
	}
	f.list.Draw(c)
	f.form.Draw(c)
	widget.Footer(c, f.Hint("Choose", input.Up, input.Down), f.Hint("Go", input.Accept), f.Hint("Back", input.Back))
}

func (f *Friends) drawFriend(c *canvas.Canvas, box image.Rectangle, friend home.Friend) {
	c.Fill(box, canvas.Fade(canvas.Dark, 0.6))
	canvas.CutLeft(&box, canvas.Padding)
	c.Text(canvas.CutLeft(&box, 150), canvas.Heading.In(canvas.Bright), friend.Name.String())
	games := f.Search.Games()
	i := slices.IndexFunc(games, func(game directory.Listing) bool {
		return game.Found.Has(directory.Friend) && game.Friend == friend.Key
	})
	if i < 0 {
		c.Text(box, canvas.Body.In(canvas.Faint), "No open game found")
		return
	}
	widget.Figure(c, &box, "glyph/crown", canvas.Body.In(canvas.Good), fmt.Sprintf("Hosting, %d of %d seats", games[i].Players, games[i].Seats))
}
