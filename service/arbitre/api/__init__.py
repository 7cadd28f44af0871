"""The transports. They translate, and hold no rule and no permission."""
