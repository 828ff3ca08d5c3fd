package world

// mostTotal leaves room to sum a purse, or a party's tallies.
const mostTotal = 100_000_000

// AddUp adds to a count of coins, HP or points that edited rules could otherwise make wrap.
func AddUp(total *int32, more int32) { *total = min(max(*total+more, -mostTotal), mostTotal) }
