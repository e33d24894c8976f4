"""What screens draw, worked out and worded here so that they need know no rule."""
