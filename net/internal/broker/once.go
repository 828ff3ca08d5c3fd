package broker

import "context"

// RunOnce is Run for one connection, and says what ended it.
func (c *Client) RunOnce(ctx context.Context) error { return c.serve(ctx) }
