package game_test

import (
	"fmt"
	"sync"

	"altair/data"
)

// rulesCache holds the rules for each set of edits, since parsing them would be most of a test's time.
var rulesCache sync.Map

// rulesWith returns a private copy of the edited rules, which a test may change.
func rulesWith(edits []data.File) *data.Rules {
	load, _ := rulesCache.LoadOrStore(fmt.Sprint(edits), sync.OnceValue(func() *data.Rules { return must(data.Load(edits)) }))
	return load.(func() *data.Rules)().Clone()
}
