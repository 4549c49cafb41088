"""The organiser pages."""

from fastapi import APIRouter

router = APIRouter()
