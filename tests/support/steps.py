def advised(source, name):
    """The arguments of each action of this name that a report, a problem or an error offers."""
    return [dict(step.action.arguments) for step in source.steps if step.action and step.action.name == name]
